/** Turns a request for a fork into a game that has the history, the racks and the bag of another. */
import type { Level } from '../../bots/levels';
import { shuffled } from '../../core/random';
import type { GcgHeader } from '../../formats/game-record';
import { splitPragma } from '../../formats/gcg/pragmas';
import { endingAtStart, impliedResult } from '../../rules/ending';
import { isRuling } from '../../rules/state/events';
import { fillBag } from '../../rules/state/opening';
import { replay, type Outcome } from '../../rules/state/replay';
import { allTiles } from '../../rules/state/state';
import { invalidField, Refusal } from '../../util/refusal';
import { plural } from '../../util/text';
import { tableFor, type TableOptions } from '../tables/table-settings';
import { filledSeats, type Game } from './game';
import { checkedSeats, titlePragma, type PreparedGame } from './new-game';
import { playableBefore } from './queries';
import { randomFor } from './randomness';
import type { RequestedSeat } from './seating';

export interface ForkOptions extends TableOptions {
  readonly turn?: number;
  readonly seats?: readonly RequestedSeat[];
  readonly name?: string;
  readonly level?: Level;
  readonly title?: string;
  readonly autoplay?: boolean;
}

function seatsFor(source: Game, options: ForkOptions, maxNameLength: number): RequestedSeat[] {
  const { length } = source.seats;
  if (!options.seats) {
    return filledSeats(source.seats).map((seat) =>
      seat.kind === 'human' ? { kind: seat.kind, name: seat.name } : { ...seat, level: options.level ?? seat.level },
    );
  }
  if (options.seats.length !== length)
    throw invalidField('seats', `must list ${plural(length, 'seat')}, as the game has`);
  return checkedSeats(options.seats, maxNameLength);
}

function headingFor({ heading }: Game, { title, seats, randomOrder }: ForkOptions): GcgHeader {
  const { nicknames = [], pragmas = [] } = heading ?? {};
  const others = pragmas.filter((pragma) => splitPragma(pragma).name !== 'title');
  return {
    nicknames: (seats ?? randomOrder) ? [] : nicknames,
    pragmas: title === undefined ? pragmas : [titlePragma(title), ...others],
  };
}

function requireTableOptions({ listed, rated, minSeats }: ForkOptions, seatCount: number): void {
  if (listed === true || rated === true)
    throw invalidField(listed ? 'listed' : 'rated', 'is not for a fork: you would know the draws');
  if ((minSeats ?? seatCount) !== seatCount)
    throw invalidField('minSeats', `must be ${seatCount}: a fork needs every seat`);
}

/** A ruling is no turn, so no `turn` leads to the position that it was made in. A fork plays on from there. */
function withoutRuling(game: Outcome): Outcome {
  const { events, state } = game;
  if (!isRuling(state.result)) return game;
  const end = events.findLastIndex(({ type }) => type !== 'finish' && type !== 'elapsed') + 1;
  const before = replay(state.setup, events.slice(0, end));
  // A file may state a ruling on a game that was over anyway.
  const isOver = impliedResult(before.state) !== null || (end === 1 && endingAtStart(before.state).length > 0);
  return isOver ? game : before;
}

export function prepareFork(source: Game, options: ForkOptions, maxNameLength: number): PreparedGame {
  const { lexicon, seed, comments } = source;
  const position = withoutRuling(playableBefore(source, options.turn));
  const { setup, status } = position.state;
  const seats = seatsFor(source, options, maxNameLength);
  requireTableOptions(options, seats.length);
  if (status === 'finished') throw new Refusal('game-finished', 'The game is over by then. Give an earlier "turn".');
  const table = tableFor({ ...options, minSeats: seats.length, rules: setup.rules }, seats, maxNameLength);
  const autoplay = options.autoplay ?? (table !== undefined || source.autoplay);
  const facts = { lexicon, seed, comments, autoplay, heading: headingFor(source, options) };
  if (table) return { ...fillBag(setup, allTiles(position.state)), ...facts, seats, table, opening: position.events };
  return { ...position, ...facts, seats: options.randomOrder ? shuffled(seats, randomFor(seed, 'seating')) : seats };
}
