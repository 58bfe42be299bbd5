import type { Random } from '../core/random';
import { sameTiles, subtractTiles, unionOfTiles, type Tile } from '../core/tiles';
import { impliedResult } from '../rules/ending';
import type { RacksAndBag, RecordedDetails, Result } from '../rules/state/events';
import { appendEvents, type Outcome } from '../rules/state/replay';
import { seatsInPlay, type GameState } from '../rules/state/state';
import { invalidPosition } from '../util/refusal';
import { plural } from '../util/text';
import { RackTracker, type Racks } from './rack-tracker';
import {
  isRecordedMove,
  recordedScoreOf,
  recordedTurnEvent,
  tilesSpent,
  warningsForTurn,
  type RecordedTurn,
  type RecordWarning,
} from './recorded-turn';

type ShownRack = Pick<RecordedDetails, 'rack' | 'rackComplete'>;

/** For each turn, and for the end: the rack that the record next gives each seat, which it must hold by then. */
function racksAhead(turns: readonly RecordedTurn[], lastRacks: Racks): Racks[] {
  let racks = lastRacks;
  for (const turn of turns) {
    if (turn.type !== 'end-rack') continue;
    const isOwn = turn.rack !== undefined && turn.rack.length > 0;
    // Of three seats or more, nothing says who held which of the tiles that the finisher gains.
    if (isOwn || racks.length === 2) racks = racks.with(isOwn ? turn.seat : 1 - turn.seat, turn.tiles);
  }
  const ahead = [racks];
  for (const turn of turns.toReversed()) {
    if (isRecordedMove(turn)) racks = racks.with(turn.seat, turn.rack ?? []);
    ahead.push(racks);
  }
  return ahead.reverse();
}

/** Drops tiles from the end of a rack that is too long, but none of those that are `needed`. */
function cutToSize(rack: readonly Tile[], needed: readonly Tile[], size: number): Tile[] {
  return subtractTiles(rack, subtractTiles(rack, needed).left.slice(size - needed.length)).left;
}

function requireChallenger(state: GameState, { type, seat, challenge }: RecordedTurn): void {
  if (!challenge) return;
  if (type !== 'play' && type !== 'withdrawn') throw invalidPosition('Only a play or a withdrawal has a challenger.');
  if (challenge.challenger === seat || !seatsInPlay(state).includes(challenge.challenger))
    throw invalidPosition('The challenger must be another seat that is still in the game.');
}

/**
 * Takes a game that was played elsewhere through the rules, turn by turn. A record's racks may be partial or wrong, so
 * before each turn the hidden tiles are dealt again to agree with it. The record also says who moves, and when the
 * game ends. So a state always has whole racks, and the rules, the levels and the engine need no notion of an unknown tile.
 * Each turn keeps what the record really named, so an export can leave out the guesses.
 */
export class RecordReplayer {
  private readonly tracker: RackTracker;
  private readonly ahead: readonly Racks[];
  private next = 0;

  constructor(
    private game: Outcome,
    private readonly turns: readonly RecordedTurn[],
    lastRacks: Racks,
    private readonly random: Random,
  ) {
    this.tracker = new RackTracker(game.state, random);
    this.ahead = racksAhead(turns, lastRacks);
  }

  get state(): GameState {
    return this.game.state;
  }

  /** How many of the tiles on the racks were drawn at random. */
  get guessedCount(): number {
    const { state, tracker } = this;
    return state.seats.reduce(
      (count, { rack }, seat) => count + rack.length - tracker.unguessed(state, seat).length,
      0,
    );
  }

  /** Takes the next turn, or refuses it. */
  takeTurn(): RecordWarning[] {
    const turn = this.turns[this.next];
    const { seat, notes, pragmas } = turn;
    const { toMove } = this.state;
    this.requireInOrder(turn);
    requireChallenger(this.state, turn);
    const spent = tilesSpent(this.state, turn);
    const { warning, ...shown } = isRecordedMove(turn)
      ? this.prepareMove(turn, spent)
      : { ...this.prepareOther(turn), warning: undefined };
    const judged = recordedTurnEvent(this.state, turn, this.random);
    const warnings = [...(warning ? [warning] : []), ...warningsForTurn({ ...this.state, toMove }, turn, judged)];

    const { score, total } = recordedScoreOf(this.state, turn);
    const countOnly = turn.type === 'exchange' && spent.length === 0 ? true : undefined;
    this.game = appendEvents(this.game, [
      { ...judged, score, recorded: { ...shown, total, countOnly, notes, pragmas } },
      ...(turn.type === 'play' && turn.challenge ? [{ type: 'challenge-failed', ...turn.challenge } as const] : []),
    ]);
    const { known } = this.tracker;
    known[seat] = countOnly || turn.type === 'resign' ? [] : subtractTiles(known[seat], spent).left;
    this.next += 1;
    return warnings;
  }

  /** Deals the racks that the record ends with, and gives each seat's warning about its own. */
  dealLastRacks(): (RecordWarning | undefined)[] {
    const { seats, setup, toMove } = this.state;
    const written = this.ahead[this.next].map((rack, seat) => (seats[seat].out ? [] : rack));
    const warnings = written.map((rack, seat) => this.tracker.warningFor(this.state, seat, rack, []));
    const named = written.map((rack) => rack.slice(0, setup.rackSize));
    return this.deal(named, [...seats.keys()], toMove).map((warning, seat) => warnings[seat] ?? warning);
  }

  /** With no `stated` result, the game is over only if its turns show it. `racksAndBag` replace those that were guessed. */
  finish(stated: Result | undefined, racksAndBag?: RacksAndBag): Outcome {
    const game = racksAndBag ? appendEvents(this.game, [{ type: 'redeal', ...racksAndBag }]) : this.game;
    const result = stated ?? impliedResult(game.state);
    return result ? appendEvents(game, [{ type: 'finish', result }]) : game;
  }

  private requireInOrder(turn: RecordedTurn): void {
    if (turn.type === 'end-rack' || turn.type === 'time-penalty') return;
    // A play can be challenged after its player has left.
    if (this.state.seats[turn.seat].out && turn.type !== 'challenge-bonus')
      throw invalidPosition('This player has resigned.');
    if (turn.type !== 'challenge-bonus' && turn.type !== 'challenge-penalty' && impliedResult(this.state))
      throw invalidPosition('The game has ended before this turn.');
  }

  /** A rack that cannot make the move is mended for the rules, but is shown as it was written. */
  private prepareMove(turn: RecordedTurn, spent: readonly Tile[]): ShownRack & { warning?: RecordWarning } {
    const { seat } = turn;
    const { rackSize } = this.state.setup;
    if (spent.length > rackSize)
      throw invalidPosition(`This takes ${plural(spent.length, 'tile')}, but a rack holds ${rackSize}.`);
    const written = turn.rack ?? (turn.type === 'pass' ? this.tracker.known[seat] : []);
    const mended = cutToSize(unionOfTiles(written, spent), spent, rackSize);
    const warning = this.tracker.warningFor(this.state, seat, written, spent);
    const warnings = this.deal(this.ahead[this.next].with(seat, mended), [seat], seat);
    const rack = written.length > 0 ? written : mended;
    return { rack, rackComplete: sameTiles(rack, this.state.seats[seat].rack), warning: warning ?? warnings[seat] };
  }

  /** Programs differ on which rack such a line has, so it is kept as written and binds nothing. */
  private prepareOther({ type, seat, rack: written }: RecordedTurn): ShownRack {
    const { known } = this.tracker;
    const { rack: playedFrom = [], rackComplete = false } = this.state.openPlay?.play.recorded ?? {};
    if (type === 'withdrawn') {
      known[seat] = playedFrom;
      return { rack: playedFrom, rackComplete };
    }
    this.deal(this.ahead[this.next], [], this.state.toMove);
    const size = this.state.seats[seat].rack.length;
    const isBonus = type === 'challenge-bonus';
    // After a play that went out, such a line has a rack only because some programs need one there.
    const hasGoneOut = size === 0 && type !== 'end-rack' && !this.state.seats[seat].out;
    const rack = hasGoneOut ? [] : (written ?? (isBonus ? this.tracker.unguessed(this.state, seat) : []));
    const united = unionOfTiles(rack, known[seat]);
    if (isBonus && !sameTiles(rack, playedFrom) && united.length <= size) known[seat] = united;
    return { rack, rackComplete: rack.length >= size };
  }

  private deal(named: Racks, binding: readonly number[], toMove: number): (RecordWarning | undefined)[] {
    const { warnings, ...racksAndBag } = this.tracker.deal(this.state, named, binding);
    this.game = appendEvents(this.game, [{ type: 'redeal', ...racksAndBag, toMove }]);
    return warnings;
  }
}
