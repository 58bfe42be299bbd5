/** A copy of one game that keeps itself up to date, through lost connections and restarts of the server. */
import type { ChatMessage, Game, Turn, Update } from './api';
import type { ScrabbleClient } from './client';
import { isRefusal, messageOf, SIGNED_OUT } from './errors';
import type { GameEvent } from './events';
import { followStream } from './follow-stream';
import { isSeated } from './seats';

export interface LiveState {
  /** Undefined until the server has first answered. */
  readonly game?: Game;
  /** When the game's clocks were read, by `performance.now()`. */
  readonly readAt: number;
  readonly turns: readonly Turn[];
  readonly chat: readonly ChatMessage[];
  /** By seat. */
  readonly connected: Readonly<Partial<Record<number, boolean>>>;
  /** The stream has broken, and is being opened again. */
  readonly isOffline: boolean;
  /** Why the game can be followed no more. */
  readonly failure?: string;
}

export interface LoadedState extends LiveState {
  readonly game: Game;
}

export interface FollowOptions {
  /** Asks for news this often, and holds no connection in between. The player then does not show as connected. */
  readonly pollMs?: number;
}

type Listener = (before: LiveState, after: LiveState) => void;

export function isLoaded(state: LiveState): state is LoadedState {
  return state.game !== undefined;
}

/** An update's turns are the last of the history, and any before them that have been undone are dropped. */
function turnsAfter(known: readonly Turn[], { turns, turnCount }: Update): readonly Turn[] {
  return turns.length === 0 && turnCount === known.length
    ? known
    : [...known.slice(0, turnCount - turns.length), ...turns];
}

export class LiveGame {
  private current: LiveState = { readAt: 0, turns: [], chat: [], connected: {}, isOffline: false };
  private readonly listeners = new Set<Listener>();
  private following?: AbortController;
  /** The history as the stream has told it. An action's answer may be ahead of it, but may have missed an undo. */
  private streamedTurns: readonly Turn[] = [];

  constructor(
    readonly client: ScrabbleClient,
    readonly id: string,
  ) {}

  get state(): LiveState {
    return this.current;
  }

  get isFollowing(): boolean {
    return this.following?.signal.aborted === false;
  }

  /** Reads the game afresh and follows it. Call it again after joining, since a stream keeps its first token. */
  start({ pollMs }: FollowOptions = {}): this {
    this.stop();
    if (this.state.failure !== undefined) this.change({ failure: undefined });
    this.following = new AbortController();
    void this.follow(this.following.signal, pollMs);
    return this;
  }

  stop(): void {
    this.following?.abort();
  }

  /** Gives a function that unsubscribes. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Waits for a state that passes the test. It throws if the game is deleted or the token revoked first. */
  until(test: (state: LoadedState) => boolean = () => true): Promise<LoadedState> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const { state } = this;
        if (state.failure !== undefined) reject(new Error(state.failure));
        else if (isLoaded(state) && test(state)) resolve(state);
        else return;
        unsubscribe();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  /** Takes in an action's answer, without waiting for the stream to bring it too. */
  async apply(action: Promise<Update>): Promise<Update> {
    const update = await action;
    const { game, turns } = this.state;
    const follows = update.turnCount - update.turns.length <= turns.length;
    if (follows && game && update.game.version > game.version) {
      this.change({ game: update.game, readAt: performance.now(), turns: turnsAfter(turns, update) });
    }
    return update;
  }

  private async follow(signal: AbortSignal, pollMs?: number): Promise<void> {
    const { client, id } = this;
    await followStream<GameEvent>(client.keyring, {
      signal,
      pollMs,
      open: (lastEventId, query) => client.events(id, signal, lastEventId, query),
      receive: (event, isFresh) => this.receive(event, isFresh, signal),
      onBreak: () => {
        if (!this.state.isOffline) this.change({ isOffline: true });
      },
    }).catch((error: unknown) => this.fail(isRefusal(error, 'unauthorized') ? SIGNED_OUT : messageOf(error)));
  }

  private async receive(event: GameEvent, isFresh: boolean, signal: AbortSignal): Promise<void> {
    const { game, chat, connected, isOffline } = this.state;
    if (event.name === 'update') {
      // A game goes back only when the server has been restored from a backup.
      const wentBack = isOffline && event.data.game.version < (game?.version ?? 0);
      // The stream leaves out what was said before the caller sat down, and the racks of past turns go with the seat.
      const hasSeatChanged = game !== undefined && isSeated(game) !== isSeated(event.data.game);
      if (isFresh || wentBack || hasSeatChanged) await this.load(event.data, signal);
      else this.take(event.data);
    }
    // The chat that was read may be ahead of the stream.
    if (event.name === 'chat' && event.data.id > (chat.at(-1)?.id ?? 0)) this.change({ chat: [...chat, event.data] });
    if (event.name === 'presence')
      this.change({ connected: { ...connected, [event.data.seat]: event.data.connected } });
    if (event.name === 'deleted') this.fail('The game has been deleted.');
  }

  /** The stream is open already, so nothing can fall between it and what is read here. */
  private async load({ game, turnCount }: Update, signal: AbortSignal): Promise<void> {
    const { client, id } = this;
    const readAt = performance.now();
    const [turns, chat] = await Promise.all([client.history(id), game.shared && isSeated(game) ? client.chat(id) : []]);
    if (signal.aborted) return;
    this.streamedTurns = turns.slice(0, turnCount);
    this.change({ game, readAt, turns: this.streamedTurns, chat, isOffline: false });
  }

  private take(update: Update): void {
    const { game } = update;
    this.streamedTurns = turnsAfter(this.streamedTurns, update);
    const isNewest = game.version >= (this.state.game?.version ?? 0);
    this.change({ isOffline: false, ...(isNewest && { game, readAt: performance.now(), turns: this.streamedTurns }) });
  }

  private fail(failure: string): void {
    this.stop();
    this.change({ failure });
  }

  private change(change: Partial<LiveState>): void {
    const before = this.state;
    this.current = { ...before, ...change };
    for (const listener of [...this.listeners]) listener(before, this.state);
  }
}
