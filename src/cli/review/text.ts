/** A review as a table for a terminal. */
import { betterLineText, costText, moveText, percent } from '../../analysis/review/move-text';
import type { DeepSeatReview, DeepTurnReview, Review, SeatReview, TurnReview } from '../../analysis/review/review';
import { warningText } from '../../client/wording';
import { Alphabet } from '../../core/alphabet';
import type { GameRecord } from '../../formats/game-record';
import { spellRun } from '../../formats/notation';
import { knownRack, standingPlays, type GameState } from '../../rules/state/state';
import { plural, printable } from '../../util/text';
import { graphLines } from './graph';

const BINGOS_NAMED = 3;
const HEADINGS = ['Turn', 'Player', 'Rack', 'Played', 'Best', 'Lost'];
const DEEP_HEADINGS = ['Win %', 'Win % lost'];
const RIGHT_ALIGNED = ['Turn', 'Lost', ...DEEP_HEADINGS];

export function seatNames({ seats }: GameRecord): string[] {
  return seats.map(({ name }, seat) => name ?? `Player ${seat + 1}`);
}

export function playedText(state: GameState, number: number): string {
  const { setup, turns } = state;
  const { event } = turns[number - 1];
  if (event.type === 'exchange') {
    return `exchange ${event.recorded?.countOnly ? event.returned.length : Alphabet.of(setup.tileSet).spell(event.returned)}`;
  }
  if (event.type !== 'play') return event.type;
  const { at, word } = spellRun(setup, event.words[0]);
  return `${at} ${word} ${standingPlays(state).includes(turns[number - 1]) ? event.score : 'withdrawn'}`;
}

function remarksOn({ method, exact, invalidWords, missedBingos }: TurnReview): string {
  const bingos = missedBingos.map(({ word }) => word);
  const named = [...bingos.slice(0, BINGOS_NAMED), ...(bingos.length > BINGOS_NAMED ? ['and more'] : [])];
  return [
    ...(exact === undefined ? [] : [exact ? method : `${method}, not proved`]),
    ...(invalidWords.length > 0 ? [`invalid: ${invalidWords.join(', ')}`] : []),
    ...(named.length > 0 ? [`missed: ${named.join(', ')}`] : []),
  ].join('; ');
}

function rowOf(record: GameRecord, turn: TurnReview | DeepTurnReview): string[] {
  const { state } = record;
  const { number, seat, best, equityLost } = turn;
  const rack = Alphabet.of(state.setup.tileSet).spell(knownRack(state.turns[number - 1]));
  const chances = 'winLost' in turn ? [turn.winProbability, turn.winLost] : [];
  const isBest = equityLost === 0 && !chances.at(1);
  const judged = best
    ? [isBest && turn.invalidWords.length === 0 ? '' : moveText(best), equityLost?.toFixed(1) ?? '']
    : ['(rack unknown)', ''];
  const played = [String(number), seatNames(record)[seat], rack, playedText(state, number)];
  return [...played, ...judged, ...chances.map(percent), remarksOn(turn)];
}

function tableLines(record: GameRecord, turns: readonly TurnReview[]): string[] {
  const headings = [...HEADINGS, ...('winLost' in turns[0] ? DEEP_HEADINGS : []), ''];
  const rows = [headings, ...turns.map((turn) => rowOf(record, turn))];
  const widths = headings.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = (cell: string, column: number): string =>
    RIGHT_ALIGNED.includes(headings[column]) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

function totalsLine(name: string, totals: SeatReview | DeepSeatReview): string {
  const { turnsJudged, equityLost, bingosMissed, phonies } = totals;
  const invalid = `made ${plural(phonies, 'invalid play')}`;
  if (turnsJudged === 0) return `${name} has no turn with a known rack, and ${invalid}.`;
  const chance = 'winLost' in totals ? ` points and ${percent(totals.winLost)}% in chance of winning` : '';
  const lost = `lost ${equityLost.toFixed(1)}${chance} in ${plural(turnsJudged, 'turn')} with a known rack`;
  return `${name} ${lost}, missed ${plural(bingosMissed, 'bingo')} and ${invalid}.`;
}

function mistakeLines({ state }: GameRecord, turns: readonly TurnReview[], { mistakes }: SeatReview): string[] {
  return mistakes
    .flatMap((number) => turns.filter((turn) => turn.number === number))
    .map((turn, index) => {
      const made = `Turn ${turn.number}, ${playedText(state, turn.number)}`;
      return `${String(index + 1).padStart(3)}. ${made}, cost ${costText(turn)}. Better: ${betterLineText(turn)}`;
    });
}

export function reviewText(file: string, record: GameRecord, { turns, seats, lexicon, warnings }: Review): string {
  const names = seatNames(record);
  const scores = names.map((name, seat) => `${name} ${record.state.seats[seat].score}`).join(', ');
  const graph = graphLines(turns, names);
  const summaries = seats.flatMap((totals, seat) => [
    totalsLine(names[seat], totals),
    ...mistakeLines(record, turns, totals),
  ]);
  const lines = [
    `${file}: ${scores}${record.state.result ? '' : ', unfinished'}. Word list: ${lexicon}.`,
    ...warnings.map(warningText),
    '',
    ...(turns.length > 0 ? tableLines(record, turns) : ['It has no move to review.']),
    '',
    ...(graph.length > 0 ? [...graph, ''] : []),
    ...(turns.length > 0 ? summaries : []),
  ];
  return `${lines.map(printable).join('\n').trimEnd()}\n`;
}
