/** Decides which of its games the bot attends, since it has only so many places. */
import type { Game, GameSummary } from '../../../client/api';
import { byDeadline, isInvited } from '../../../client/seats';

export interface Session {
  /** When its last turn was taken, by `performance.now()`. */
  readonly movedAt: number;
  readonly isSuspending: boolean;
  /** Ends with the version of the game that it has dealt with, if it got that far. */
  run(): Promise<number | undefined>;
  /** Has `run` end as soon as the game needs nothing of the bot. */
  suspend(): void;
}

export type GameFilter = (game: Game | GameSummary) => boolean;

export interface GameQueueOptions {
  readonly places: number;
  readonly idleMs: number;
  /** Which games it plays. By default, those that are `isForBot`. */
  readonly plays?: GameFilter;
  readonly attend: (id: string) => Session;
}

/** A seat that a person took with the same account is theirs to play. */
export function isForBot(game: Game | GameSummary): boolean {
  return (
    game.status !== 'finished' && game.seats.some(({ invitesMe, mine, bot, out }) => invitesMe || (mine && bot && !out))
  );
}

function isDue(game: GameSummary): boolean {
  return game.waitingForMe && !isInvited(game);
}

/** All guests count as one opponent, since anyone can be any number of them. */
function opponentOf({ seats }: GameSummary): string | undefined {
  return seats.find(({ kind, mine }) => kind === 'human' && !mine)?.player?.id;
}

export class GameQueue {
  private readonly attended = new Map<string, Session>();
  /** Games with news that no session is known to have dealt with, in the order in which they came. */
  private readonly pending = new Map<string, GameSummary>();
  /** When each opponent last had an invitation accepted, as a count of acceptances since a place was last left empty. */
  private readonly servedAt = new Map<string | undefined, number>();
  private readonly runs = new Set<Promise<unknown>>();
  private acceptances = 0;
  private isClosed = false;

  constructor(private readonly options: GameQueueOptions) {}

  /** Takes in the newest that is known of these games. */
  note(games: readonly GameSummary[]): void {
    const { idleMs, plays = isForBot } = this.options;
    for (const game of games) {
      // At a game that is under way, the bot may have a play to challenge, or a move to make soon.
      const isUnderWay = game.status === 'active' && Date.now() - Date.parse(game.updatedAt) < idleMs;
      // A tournament's game may start or resume at any moment, and a word list should not be learned on the clock.
      if (plays(game) && (game.waitingForMe || isUnderWay || game.tournament)) this.pending.set(game.id, game);
      else this.pending.delete(game.id);
    }
    this.fillPlaces();
  }

  forget(id: string): void {
    this.pending.delete(id);
  }

  isWaiting(id: string): boolean {
    return this.pending.has(id) && !this.attended.has(id);
  }

  /** It begins no more sessions. Resolves once those that it has begun have ended. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.runs);
  }

  private get waiting(): GameSummary[] {
    return [...this.pending.values()].filter(({ id }) => !this.attended.has(id));
  }

  /** First the moves that are due, then the games that are under way, and only then a new game. */
  private next(): GameSummary | undefined {
    const { waiting } = this;
    return (
      waiting.filter(isDue).sort(byDeadline).at(0) ?? waiting.find((game) => !isInvited(game)) ?? this.nextInvitation()
    );
  }

  /** Opponents take turns, so that one with a hundred invitations does not keep the others waiting. */
  private nextInvitation(): GameSummary | undefined {
    const { waiting, servedAt } = this;
    const turnOf = (game: GameSummary): number => servedAt.get(opponentOf(game)) ?? 0;
    const game = waiting.sort((a, b) => turnOf(a) - turnOf(b)).at(0);
    if (game) servedAt.set(opponentOf(game), ++this.acceptances);
    else servedAt.clear();
    return game;
  }

  private fillPlaces(): void {
    if (this.isClosed) return;
    while (this.attended.size < this.options.places) {
      const game = this.next();
      if (!game) return;
      void this.attend(game);
    }
    this.makeRoom();
  }

  /** A move that is due takes the place of the game that has been quiet for longest. */
  private makeRoom(): void {
    const staying = [...this.attended.values()].filter(({ isSuspending }) => !isSuspending);
    const lacking = this.waiting.filter(isDue).length - (this.attended.size - staying.length);
    for (const session of staying.sort((a, b) => a.movedAt - b.movedAt).slice(0, Math.max(lacking, 0)))
      session.suspend();
  }

  private async attend({ id }: GameSummary): Promise<void> {
    const session = this.options.attend(id);
    this.pending.delete(id);
    this.attended.set(id, session);
    const run = session.run();
    this.runs.add(run);
    const handled = await run;
    this.runs.delete(run);
    this.attended.delete(id);
    if ((this.pending.get(id)?.version ?? 0) <= (handled ?? 0)) this.pending.delete(id);
    this.fillPlaces();
  }
}
