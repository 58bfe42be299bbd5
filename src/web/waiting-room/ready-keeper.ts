/** At a quick table, a player is ready only while they are looking, so that their time cannot run out unseen. */
import type { LiveGame } from '../../client/live-game';
import { persist } from '../../client/retry';
import { client, partingClient } from '../connection';
import { readStored, writeStored } from '../storage';
import { paceOf } from './pace';

const noteKeyFor = (id: string): string => `ready-taken-back.${id}`;
/** Tells a waiting room that is open already, since a tab gets no `storage` event for its own writes. */
const arrivals = new EventTarget();

/** Has the waiting room of a quick table say ready for the player, as soon as they are looking at it. */
export function readyOnArrival(id: string): void {
  writeStored('localStorage', noteKeyFor(id), true);
  arrivals.dispatchEvent(new Event(id));
}

/** The tables whose waiting rooms this tab is showing. It outlasts a keeper, as its retries may. */
const inSight = new Set<string>();

/**
 * A tab that takes a Ready back notes that in the browser's storage. Any tab that has the table in sight says ready again:
 * one that comes back to it, or at once another window of the same player.
 */
export class ReadyKeeper {
  private readonly noteKey: string;
  private isHere = false;
  /** Set while a Ready that was taken back is being given again. */
  private restoring?: AbortController;
  private readiesUnderWay = 0;

  constructor(private readonly live: LiveGame) {
    this.noteKey = noteKeyFor(live.id);
  }

  /** The player is about to be ready again, and a button that offered it would turn into its opposite under a finger. */
  get isRestoring(): boolean {
    return this.wasTakenBack || this.restoring !== undefined;
  }

  /** Gives a function to call on leaving the waiting room. */
  watch(): () => void {
    const interest = new AbortController();
    const { signal } = interest;
    const follow = (): void => (document.hidden ? this.depart() : this.arrive());
    document.addEventListener('visibilitychange', follow, { signal });
    addEventListener('pageshow', follow, { signal });
    addEventListener('pagehide', () => this.depart(), { signal });
    addEventListener('storage', () => this.restore(), { signal });
    arrivals.addEventListener(this.live.id, () => this.restore(), { signal });
    signal.addEventListener(
      'abort',
      this.live.subscribe(() => this.restore()),
    );
    follow();
    return () => {
      interest.abort();
      this.depart();
    };
  }

  /** The player's own choice, which ends any plan to say ready for them. */
  async choose(ready: boolean): Promise<void> {
    this.forget();
    await (ready ? this.getReady(this.say(true)) : this.say(false));
  }

  forget(): void {
    this.stopRestoring();
    if (this.wasTakenBack) writeStored('localStorage', this.noteKey, false);
  }

  private get wasTakenBack(): boolean {
    return readStored('localStorage', this.noteKey, false);
  }

  /** Undefined unless the player is waiting at a quick table, outside a tournament. */
  private get isReady(): boolean | undefined {
    const { game, failure } = this.live.state;
    if (game?.status !== 'waiting' || failure !== undefined || paceOf(game.rules) !== 'quick') return undefined;
    // There, a phone that fell asleep would forfeit a game that its player was ready for.
    if (game.tournament) return undefined;
    return game.seats.find(({ mine }) => mine)?.ready;
  }

  private arrive(): void {
    this.isHere = true;
    inSight.add(this.live.id);
    this.restore();
  }

  private depart(): void {
    if (!this.isHere) return;
    this.isHere = false;
    this.stopRestoring();
    inSight.delete(this.live.id);
    if (this.isReady === true || (this.isReady === false && this.readiesUnderWay > 0)) this.takeBack();
  }

  private takeBack(): void {
    const { live } = this;
    writeStored('localStorage', this.noteKey, true);
    const send = async (): Promise<void> => {
      if (!inSight.has(live.id)) await live.apply(partingClient.ready(live.id, { ready: false }));
    };
    // A refusal means that the game has started or gone, and nobody is here to be told.
    persist(send).catch(() => undefined);
  }

  private restore(): void {
    if (!this.isHere || this.isReady !== false || !this.wasTakenBack) return;
    this.forget();
    const attempt = new AbortController();
    this.restoring = attempt;
    // A phone that has just woken may have no network yet. After a refusal, the screen shows how things stand.
    void this.getReady(persist(() => this.say(true), attempt.signal))
      .catch(() => undefined)
      .finally(() => attempt.signal.aborted || this.stopRestoring());
  }

  private stopRestoring(): void {
    this.restoring?.abort();
    this.restoring = undefined;
  }

  private say(ready: boolean): Promise<unknown> {
    return this.live.apply(client.ready(this.live.id, { ready }));
  }

  private async getReady(request: Promise<unknown>): Promise<void> {
    this.readiesUnderWay++;
    await request.finally(() => this.readiesUnderWay--);
    // The player has gone meanwhile, and their parting word may have reached the server first.
    if (!this.isHere && this.isReady !== undefined) this.takeBack();
  }
}
