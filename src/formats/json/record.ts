/** The turns of a game that came from a GCG record or a scorekeeper. They are kept as written, and replayed as a record is. */
import { Alphabet } from '../../core/alphabet';
import { secureRandom, seededRandom } from '../../core/random';
import { sameTiles } from '../../core/tiles';
import { IMPOSSIBLE_RACK } from '../../records/rack-tracker';
import { RecordReplayer } from '../../records/record-replayer';
import type { RecordedTurn } from '../../records/recorded-turn';
import type { Setup } from '../../rules/setup';
import { isTurn, type RacksAndBag } from '../../rules/state/events';
import { replay, type Outcome } from '../../rules/state/replay';
import { positionOf, type GameState, type Turn } from '../../rules/state/state';
import type { JsonSource } from '../../util/json-source';
import { oneLine, plural } from '../../util/text';
import type { Warning } from '../game-record';
import { parseWords } from '../notation';
import { readTurn, writeTurn } from '../written-turn';
import { racksAndBagJson, readRacksAndBag } from './racks-and-bag';
import type { JsonRecord } from './schema';

/** The opening, and whatever a record added to it. */
export function importedPartOf({ events, state }: Outcome): Outcome {
  let end =
    Math.max(
      events.findLastIndex((event) => isTurn(event) && event.recorded),
      0,
    ) + 1;
  while (events.at(end)?.type === 'redeal' || (end > 1 && events.at(end)?.type === 'finish')) end++;
  return replay(state.setup, events.slice(0, end));
}

type JsonChallenge = Pick<JsonRecord['turns'][number], 'challenger' | 'challenged'>;

/** A reader takes a withdrawal for the work of the next seat, unless it is told otherwise. */
function challengeJson({ setup, failedChallenges }: GameState, { number, event }: Turn): JsonChallenge {
  if (event.type === 'withdrawn')
    return event.challenger === (event.seat + 1) % setup.seatCount ? {} : { challenger: event.challenger };
  const failed = failedChallenges.find(({ turn }) => turn === number);
  const challenged = failed?.words.map((word) => Alphabet.of(setup.tileSet).spell(word));
  return { challenger: failed?.challenger, challenged };
}

function readChallenge({ tileSet }: Setup, { challenger, challenged }: JsonChallenge): RecordedTurn['challenge'] {
  if (challenger === undefined) return undefined;
  return { challenger, words: challenged && parseWords(tileSet, challenged) };
}

export function recordJson({ events, state }: Outcome): JsonRecord | undefined {
  if (events.length === 1) return undefined;
  const { setup, turns, result } = state;
  return {
    turns: turns.map((turn) => ({ ...writeTurn(setup, turn), ...challengeJson(state, turn) })),
    ...racksAndBagJson(setup, positionOf(state)),
    result: result ? { reason: result.reason, winners: [...result.winners] } : undefined,
  };
}

/** Where the record's racks contradict each other, chance has settled which tiles are left, and only their number is known. */
function checkAgainst(
  source: JsonSource,
  { seats, bag }: GameState,
  racksAndBag: RacksAndBag,
  isConsistent: boolean,
): void {
  seats.forEach(({ rack }, seat) => {
    if (racksAndBag.racks[seat].length === rack.length) return;
    throw source.errorAt(['record', 'racks', seat], `the turns leave ${plural(rack.length, 'tile')} on this rack.`);
  });
  const [given, left] = [
    [...racksAndBag.racks.flat(), ...racksAndBag.bag],
    [...seats.flatMap(({ rack }) => rack), ...bag],
  ];
  if (isConsistent ? sameTiles(given, left) : given.length === left.length) return;
  throw source.errorAt(['record', 'bag'], 'with the racks, these are not the tiles that the turns leave.');
}

export function replayRecord(
  source: JsonSource,
  opened: Outcome,
  json: JsonRecord,
): { game: Outcome; warnings: Warning[] } {
  const { setup } = opened.state;
  if (opened.state.result) throw source.errorAt(['record'], 'the game is over before it.');
  if (json.result?.winners.some((seat) => seat >= setup.seatCount))
    throw source.errorAt(['record', 'result'], 'no such seat.');
  const turns = json.turns.map((turn, index) => {
    const [notes, pragmas] = [turn.notes?.map(oneLine), turn.pragmas?.map(oneLine)];
    return source.at(['record', 'turns', index], () => ({
      ...readTurn(setup, { ...turn, notes, pragmas }),
      challenge: readChallenge(setup, turn),
    }));
  });
  const hasResigned = turns.some(({ type }) => type === 'resign');
  const racksAndBag = readRacksAndBag(source, 'record', setup, json, hasResigned);
  const lastRacks = racksAndBag.racks.map((rack, seat) => racksAndBag.named?.[seat] ?? rack);
  const replayer = new RecordReplayer(opened, turns, lastRacks, seededRandom(secureRandom(2 ** 32)));
  const warnings = turns.flatMap((_, index) =>
    source
      .at(['record', 'turns', index], () => replayer.takeTurn())
      .map((warning) => ({ ...warning, turn: index + 1 })),
  );
  const allWarnings = [...warnings, ...replayer.dealLastRacks()];
  checkAgainst(source, replayer.state, racksAndBag, !allWarnings.some((warning) => warning?.code === IMPOSSIBLE_RACK));
  if (replayer.state.seats[racksAndBag.toMove].out && !json.result)
    throw source.errorAt(['record', 'toMove'], 'this seat has resigned.');
  return { game: replayer.finish(json.result, racksAndBag), warnings };
}
