import type { Stores } from '../../store/database';
import { Refusal } from '../../util/refusal';
import type { Game, LoggedEvent } from '../games/game';
import type { GameTransaction } from '../games/game-transaction';
import { MAX_DIRECTOR_ACTS, MAX_TOURNAMENT_BYTES } from '../limits';
import { publish } from '../outbox/messages';
import { eventsFromGame } from './game-results';
import { isPairingDue } from './progress';
import { atVersion, withEvent, type Change } from './replay';
import { memberIdsOf, summaryOf } from './summary';
import type { Act, ActType, Tournament, TournamentCreated, TournamentEvent } from './tournament';

/** A round must be able to end at any limit. Each of these comes once for a pairing, or for a pause. */
const ALWAYS_RECORDED = new Set<ActType>(['round-resumed', 'game-resumed', 'result-adjudicated', 'forfeit-declared']);

/** What one command may do to one tournament and to its locked games. Its events are stored as one change. */
export class TournamentTransaction {
  private readonly before: Tournament;
  private readonly change: Change;
  private events: (TournamentCreated | TournamentEvent)[];

  /** `tournament` is the tournament as this transaction has left it so far. `created` is given for a new one. */
  constructor(
    readonly stores: Stores,
    readonly now: number,
    public tournament: Tournament,
    readonly games: ReadonlyMap<string, GameTransaction> = new Map(),
    created?: TournamentCreated,
  ) {
    this.before = tournament;
    this.change = { version: tournament.version + 1, at: now };
    this.events = created ? [created] : [];
  }

  add(...events: TournamentEvent[]): void {
    for (const event of events) this.tournament = withEvent(this.tournament, event, this.change);
    this.events.push(...events);
  }

  recordAct(act: Act): void {
    if (!ALWAYS_RECORDED.has(act.type)) {
      this.requireRoom();
      if (this.tournament.acts.length >= MAX_DIRECTOR_ACTS) throw atLimit(`${MAX_DIRECTOR_ACTS} acts of its director`);
    }
    this.add({ type: 'act', act });
  }

  /** For what a request can repeat without end. */
  requireRoom(): void {
    if (this.tournament.storedBytes >= MAX_TOURNAMENT_BYTES) throw atLimit(`${MAX_TOURNAMENT_BYTES} stored bytes`);
  }

  /** Gives whether the game changed. One that is over, or has expired, does not. */
  async changeGame(
    gameId: string | undefined,
    eventsFor: (game: Game, uptime: number) => LoggedEvent[],
  ): Promise<boolean> {
    const locked = this.games.get(gameId ?? '');
    const events = !locked || locked.game.state.status === 'finished' ? [] : eventsFor(locked.game, locked.uptime);
    if (!locked || events.length === 0) return false;
    this.add(...eventsFromGame(this.tournament, await locked.append(events)));
    return true;
  }

  /** A command that changes several games calls this first, since players must be locked all at once. */
  lockPlayers(): Promise<void> {
    return this.stores.changes.lockPlayers([...memberIdsOf(this.tournament)]);
  }

  async save(): Promise<void> {
    if (this.events.length === 0) return;
    const { stores, before, now, change } = this;
    const events = JSON.stringify(this.events);
    const tournament = (this.tournament = atVersion(this.tournament, change, events.length));
    const [oldIds, newIds] = [before.version === 0 ? new Set<string>() : memberIdsOf(before), memberIdsOf(tournament)];
    const [tournamentId, isDue] = [tournament.id, isPairingDue(tournament)];
    await stores.tournaments.save({
      ...change,
      tournamentId,
      events,
      isDue,
      summary: JSON.stringify(summaryOf(tournament)),
      joinedIds: [...newIds].filter((id) => !oldIds.has(id)),
      leftIds: [...oldIds].filter((id) => !newIds.has(id)),
    });
    await publish(stores, { type: 'tournament-changed', tournamentId, isDue }, now);
  }

  /** The locked games go with it. */
  async delete(): Promise<void> {
    const { stores, tournament, now } = this;
    this.events = [];
    await this.lockPlayers();
    for (const game of this.games.values()) await game.delete();
    await stores.tournaments.delete(tournament.id);
    await publish(stores, { type: 'tournament-changed', tournamentId: tournament.id }, now);
  }
}

function atLimit(limit: string): Refusal {
  return new Refusal('too-large', `This tournament has reached the limit of ${limit}. Its open games can still end.`);
}
