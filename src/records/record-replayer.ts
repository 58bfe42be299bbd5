import type { Random } from '../core/random';
import { invalidPosition } from '../util/refusal';
import { plural } from '../util/text';
import { sameTiles, subtractTiles, uniteTiles, type Tile } from '../core/tiles';
import { resultShown } from '../rules/ending';
import type { Holdings, Recorded, Result } from '../rules/state/events';
import { RackTracker, type Racks } from './rack-tracker';
import { doubtsOfTurn, eventOf, figuresOf, isRecordedMove, tilesSpent } from './recorded-turn';
import type { Doubt, RecordedTurn } from './recorded-turn';
import { extend, type Outcome } from '../rules/state/replay';
import type { GameState } from '../rules/state/state';

type ShownRack = Pick<Recorded, 'rack' | 'rackComplete'>;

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

/**
 * Takes a game that was played elsewhere through the rules, turn by turn. A record's racks may be partial or wrong, so
 * before each turn the hidden tiles are dealt again to agree with it. It also says who moves, and when the game ends.
 */
export class Transcriber {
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
  takeTurn(): Doubt[] {
    const turn = this.turns[this.next];
    const { seat, notes, pragmas } = turn;
    const { toMove } = this.state;
    this.requireInOrder(turn);
    const spent = tilesSpent(this.state, turn);
    const { doubt, ...shown } = isRecordedMove(turn)
      ? this.prepareMove(turn, spent)
      : { ...this.prepareOther(turn), doubt: undefined };
    const judged = eventOf(this.state, turn, this.random);
    const doubts = [...(doubt ? [doubt] : []), ...doubtsOfTurn({ ...this.state, toMove }, turn, judged)];

    const { score, total } = figuresOf(this.state, turn);
    const countOnly = turn.type === 'exchange' && spent.length === 0 ? true : undefined;
    this.game = extend(this.game, [{ ...judged, score, recorded: { ...shown, total, countOnly, notes, pragmas } }]);
    const { known } = this.tracker;
    known[seat] = countOnly || turn.type === 'resign' ? [] : subtractTiles(known[seat], spent).left;
    this.next += 1;
    return doubts;
  }

  /** Deals the racks that the record ends with, and gives each seat's doubt about its own. */
  dealLastRacks(): (Doubt | undefined)[] {
    const { seats, setup, toMove } = this.state;
    const written = this.ahead[this.next].map((rack, seat) => (seats[seat].out ? [] : rack));
    const doubts = written.map((rack, seat) => this.tracker.doubtOf(this.state, seat, rack, []));
    const named = written.map((rack) => rack.slice(0, setup.rackSize));
    return this.deal(named, [...seats.keys()], toMove).map((doubt, seat) => doubts[seat] ?? doubt);
  }

  /** With no `stated` result, the game is over only if its turns show it. `holdings` replace those that were guessed. */
  finish(stated: Result | undefined, holdings?: Holdings): Outcome {
    const game = holdings ? extend(this.game, [{ type: 'redeal', ...holdings }]) : this.game;
    const result = stated ?? resultShown(game.state);
    return result ? extend(game, [{ type: 'finish', result }]) : game;
  }

  private requireInOrder(turn: RecordedTurn): void {
    if (turn.type === 'end-rack' || turn.type === 'time-penalty') return;
    if (this.state.seats[turn.seat].out) throw invalidPosition('This player has resigned.');
    if (turn.type !== 'challenge-bonus' && resultShown(this.state))
      throw invalidPosition('The game has ended before this turn.');
  }

  /** A rack that cannot make the move is mended for the rules, but is shown as it was written. */
  private prepareMove(turn: RecordedTurn, spent: readonly Tile[]): ShownRack & { doubt?: Doubt } {
    const { seat } = turn;
    const { rackSize } = this.state.setup;
    if (spent.length > rackSize)
      throw invalidPosition(`This takes ${plural(spent.length, 'tile')}, but a rack holds ${rackSize}.`);
    const written = turn.rack ?? (turn.type === 'pass' ? this.tracker.known[seat] : []);
    const mended = cutToSize(uniteTiles(written, spent), spent, rackSize);
    const doubt = this.tracker.doubtOf(this.state, seat, written, spent);
    const doubts = this.deal(this.ahead[this.next].with(seat, mended), [seat], seat);
    const rack = written.length > 0 ? written : mended;
    return { rack, rackComplete: sameTiles(rack, this.state.seats[seat].rack), doubt: doubt ?? doubts[seat] };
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
    const rack = written ?? (isBonus ? this.tracker.unguessed(this.state, seat) : []);
    const united = uniteTiles(rack, known[seat]);
    if (isBonus && !sameTiles(rack, playedFrom) && united.length <= size) known[seat] = united;
    return { rack, rackComplete: rack.length >= size };
  }

  private deal(named: Racks, binding: readonly number[], toMove: number): (Doubt | undefined)[] {
    const { doubts, ...holdings } = this.tracker.deal(this.state, named, binding);
    this.game = extend(this.game, [{ type: 'redeal', ...holdings, toMove }]);
    return doubts;
  }
}
