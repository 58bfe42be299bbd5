/** A match's result, for people and for programs. */
import { isLevel } from '../../bots/levels';
import type { SideResult } from '../../bots/self-play/match';
import type { MatchTally } from '../../bots/self-play/match-tally';
import { plural, printable } from '../../util/text';
import type { ArenaOptions } from './arena';

const meanPlay = ({ playPoints, plays }: SideResult): number => playPoints / Math.max(plays, 1);
const turnMs = ({ thinkingMs, turns }: SideResult): number => thinkingMs / Math.max(turns, 1);

function formatTime(ms: number): string {
  return ms < 1 ? `${(1000 * ms).toFixed(0)} µs` : `${ms.toFixed(1)} ms`;
}

export function asJson(tally: MatchTally, seconds: number): string {
  const { games, winRate, interval, spread, spreadInterval } = tally;
  const [a, b] = tally.sides;
  return JSON.stringify({
    games,
    turns: a.turns + b.turns,
    seconds,
    winRateA: winRate,
    intervalA: interval,
    spreadA: spread,
    spreadIntervalA: spreadInterval,
    meanA: a.score / games,
    meanB: b.score / games,
    meanPlayA: meanPlay(a),
    meanPlayB: meanPlay(b),
    turnMsA: turnMs(a),
    turnMsB: turnMs(b),
    forfeitsA: a.forfeits,
    forfeitsB: b.forfeits,
  });
}

function describeSpread({ spread, spreadInterval }: MatchTally): string {
  const signed = (points: number): string => `${points > 0 ? '+' : ''}${points.toFixed(1)}`;
  const interval = spreadInterval ? ` (95% interval: ${spreadInterval.map(signed).join(' to ')})` : '';
  return `Its mean spread was ${signed(spread)}${interval}.`;
}

export function asText(tally: MatchTally, seconds: number, options: ArenaOptions): string {
  const { games, sides, winRate, interval } = tally;
  const { a, b, preset, seed } = options;
  const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
  const row = (label: string, cells: string[]): string =>
    label.padEnd(16) + cells.map((cell) => cell.padStart(12)).join('');
  const sideRow = (label: string, cellOf: (side: SideResult) => string): string => row(label, sides.map(cellOf));
  const turns = sides[0].turns + sides[1].turns;
  return [
    `${printable(a)} won ${percent(winRate)} of ${plural(games, 'game')} against ${printable(b)} (95% interval: ${interval.map(percent).join(' to ')}).`,
    describeSpread(tally),
    '',
    row('', [isLevel(a) ? a : '--a', isLevel(b) ? b : '--b']),
    sideRow('Mean game', ({ score }) => (score / games).toFixed(1)),
    sideRow('Mean play', (side) => meanPlay(side).toFixed(1)),
    sideRow('Time to choose', (side) => formatTime(turnMs(side))),
    ...(isLevel(a) && isLevel(b) ? [] : [sideRow('Forfeits', ({ forfeits }) => String(forfeits))]),
    '',
    `${turns} turns in ${seconds.toFixed(1)} s on ${plural(options.threads, 'thread')}: ` +
      `${formatTime((1000 * seconds * options.threads) / Math.max(turns, 1))} a turn, with the rules. Preset ${preset}, seed ${seed}.`,
  ].join('\n');
}
