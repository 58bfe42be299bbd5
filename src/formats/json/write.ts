import { writeLayoutRows } from '../../catalog/layout-file';
import { Alphabet } from '../../core/alphabet';
import { EMPTY } from '../../core/board';
import { gridOf, startCellOf } from '../../core/layout';
import { sameOrder, type Tile } from '../../core/tiles';
import type { Setup } from '../../rules/setup';
import { isConsequence, isRuling, isTurn, type RulesEvent, type TurnEvent } from '../../rules/state/events';
import { applyEvent, openingOf } from '../../rules/state/replay';
import { positionOf, type GameState } from '../../rules/state/state';
import { rowMultipliersOf } from '../../rules/variants';
import type { GameRecord } from '../game-record';
import { spellRun } from '../notation';
import { racksAndBagJson } from './racks-and-bag';
import { importedPartOf, recordJson } from './record';
import { EMPTY_SQUARE, FORMAT_NAME, FORMAT_VERSION, type JsonGame, type JsonTurn } from './schema';

function openingJson(state: GameState): JsonGame['opening'] {
  const { setup, board, seats, scorelessInARow } = state;
  const alphabet = Alphabet.of(setup.tileSet);
  const squares = gridOf(setup.layout, (square) =>
    board[square] === EMPTY ? EMPTY_SQUARE : alphabet.spell([board[square]]),
  );
  const { racks, named, bag, toMove } = racksAndBagJson(setup, positionOf(state));
  const scores = seats.map(({ score }) => score);
  return {
    board: squares.map((row) => row.join('')),
    racks,
    named,
    scores,
    bag,
    toMove,
    scorelessTurns: scorelessInARow || undefined,
  };
}

function turnJson(setup: Setup, event: TurnEvent): JsonTurn {
  const { seat, score } = event;
  switch (event.type) {
    case 'play':
      return { seat, type: event.type, ...spellRun(setup, event.words[0]), score };
    case 'forfeit':
      return { seat, type: event.type, ...spellRun(setup, event.attempt), score };
    case 'exchange':
      return { seat, type: event.type, tiles: Alphabet.of(setup.tileSet).spell(event.returned), score };
    case 'withdrawn':
      return { seat, type: event.type, challenger: event.challenger, score };
    default:
      return { seat, type: event.type, score };
  }
}

/** The turns that `events` add to `state`. */
function historyJson(state: GameState, events: readonly RulesEvent[]): JsonTurn[] {
  const { setup } = state;
  const alphabet = Alphabet.of(setup.tileSet);
  const turns: JsonTurn[] = [];
  /** The bag as a reader would have it, where no chance has come into it. */
  let knownBag: readonly Tile[] | undefined = state.bag;
  let ms: number | undefined;
  for (const event of events) {
    if (event.type === 'elapsed') ms = (ms ?? 0) + event.ms;
    else if (event.type === 'challenge-failed' || isTurn(event)) {
      const turn: JsonTurn = isTurn(event)
        ? turnJson(setup, event)
        : {
            seat: event.challenger,
            type: event.type,
            score: 0,
            words: event.words?.map((word) => alphabet.spell(word)),
          };
      const isSettled = isConsequence(event) || (knownBag && sameOrder(knownBag, state.bag));
      turns.push({ ...turn, ms, bag: isSettled ? undefined : alphabet.spell(state.bag) });
      ms = undefined;
    }
    state = applyEvent(state, event);
    if (event.type === 'shuffle' || event.type === 'elapsed') continue;
    if ('bag' in event) knownBag = undefined;
    else if (!isConsequence(event)) knownBag = state.bag;
  }
  return turns;
}

function msBeforeRuling({ events, state }: GameRecord): number | undefined {
  const last = events.at(-2);
  return isRuling(state.result) && last?.type === 'elapsed' ? last.ms : undefined;
}

export function toJsonGame(record: GameRecord): JsonGame {
  const { setup, bag, result } = record.state;
  const { layout, tileSet } = setup;
  const { heading } = record;
  const before = record.manual ? record : importedPartOf(record);
  const multipliers = rowMultipliersOf(setup);
  return {
    format: FORMAT_NAME,
    version: FORMAT_VERSION,
    variant: setup.variant,
    lexicon: { id: record.lexicon.id, revision: record.lexicon.revision },
    tileSet: tileSet.id,
    tileValues: Object.fromEntries(tileSet.letters.map((symbol, letter) => [symbol, tileSet.values[letter]])),
    rackSize: setup.rackSize,
    layout: multipliers ? undefined : writeLayoutRows(layout),
    start: startCellOf(layout),
    multipliers,
    rules: setup.rules,
    seats: record.seats.map(({ kind, name, level }) => ({ kind, name, level })),
    seed: record.seed,
    autoplay: record.autoplay ? true : undefined,
    manual: record.manual ? true : undefined,
    comments: record.comments.length > 0 ? [...record.comments] : undefined,
    heading: heading && { nicknames: [...heading.nicknames], pragmas: [...heading.pragmas] },
    opening: openingJson(openingOf(record)),
    record: recordJson(before),
    turns: historyJson(before.state, record.events.slice(before.events.length)),
    bag: Alphabet.of(tileSet).spell(bag),
    result: result && { reason: result.reason, winners: [...result.winners], ms: msBeforeRuling(record) },
  };
}

export function writeJsonGame(record: GameRecord): string {
  return `${JSON.stringify(toJsonGame(record), null, 2)}\n`;
}
