import { nextStepAfter, type Duel } from '../../../src/web/game/next-step';

const LEVELS = [
  { id: 'easy', rating: 700, step: 1 },
  { id: 'club', rating: 1500, step: 2 },
  { id: 'static', rating: 1800, step: 3 },
  { id: 'greedy', rating: 1700, step: null },
] as const;
const WINNERS = { won: [0], lost: [1], tied: [0, 1] };

/** From lines such as `won easy`, newest first. */
function gamesOf(lines: string): Duel[] {
  return lines.split(', ').map((line, index) => {
    const [outcome, level, oddity] = line.split(' ');
    const computer = { kind: 'computer', level };
    return {
      id: String(index),
      variant: oddity === 'strip' ? 'strip' : 'classic',
      shared: oddity === 'table',
      seats: [{ kind: 'human', mine: true }, computer, ...(oddity === 'three' ? [computer] : [])],
      result: outcome === 'playing' ? null : { reason: 'out', winners: WINNERS[outcome] },
    } as Duel;
  });
}

test.each([
  ['won easy, won easy, won easy', 'club'],
  ['lost club, lost club, lost club, won club', 'easy'],
  ['won greedy, won greedy, won greedy', 'static'],
  ['lost greedy, lost greedy, lost greedy', 'club'],
  ['won easy, playing easy, lost easy strip, won easy, lost easy table, lost easy three, won easy', 'club'],
  ['won easy, won easy', undefined],
  ['won easy, tied easy, won easy, won easy', undefined],
  ['tied club, tied club, tied club', undefined],
  ['won easy, lost club, won easy, won easy', undefined],
  ['lost easy, lost easy, lost easy', undefined],
  ['won static, won static, won static', undefined],
])('after %s, the step is to %s', (lines, level) => {
  const games = gamesOf(lines);
  expect(nextStepAfter(games[0], games, LEVELS)?.to.id).toBe(level);
});

test('an older game suggests nothing', () => {
  const games = gamesOf('won easy, won easy, won easy, won easy');
  expect(nextStepAfter(games[1], games, LEVELS)).toBeUndefined();
});
