import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ScrabbleClient } from '../../../src/client';
import { bodyOf, expectProblem, useServer } from '../../support/api';
import { temporaryFolder } from '../../support/files';
import { readRows } from '../../support/search';

const lists = temporaryFolder();
writeFileSync(join(lists, 'csw21.sd'), 'qi\n');
writeFileSync(join(lists, 'club.french.sd'), 'kiwi\n');
writeFileSync(join(lists, 'club.layout.txt'), '2W* .. .. ..\n.. .. .. 3L\n');
const nobody = useServer({ SCRABBLE_WORKERS: '2', SCRABBLE_LEXICONS: lists });
const ask = (body: object) => nobody.post('/v1/analysis/position', body);
const describePosition = async (body: object) => bodyOf(await ask(body));
const analyse = async (route: string, body: object) => bodyOf(await nobody.post(`/v1/analysis/${route}`, body));
const total = (counts: Record<string, number>) => Object.values(counts).reduce((sum, count) => sum + count, 0);
const racksOf = ({ position }) => position.split(' ')[1];
const named = ({ at, word, exchanged }) => ({ at, word, tiles: exchanged });

const CRANE = '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15';
const EARLY = `${CRANE} AGIOTUW/ 0/20 0`;
const LATE =
  '3WRUNG2CHIMO/7R3U1A1/1QANAT1IF2NON1/5W1PA2KANA/4JIVED3RiT/5L2D4TI/3MEL2L3BEG/SILEX2BEECHY1I/2OUPA1ID6/4O1OF7/4R1YO7/3ET1ER7/3US1ZA7/3O3t7/3I3E7 ADEENOS/ 357/387 0';
const [[ENDGAME]] = readRows('endgames.tsv');
const GOAT = { at: 'F6', word: 'GOAT' };

test('a line gives its board, seats and unseen tiles', async () => {
  const answer = await describePosition({ position: `  ${CRANE} AGIOTUW/QZ 0/20 0 cr double;\r\n` });
  expect(answer).toMatchObject({
    position: `${CRANE} AGIOTUW/QZ 0/20 0 cr double; etl 1;`,
    moverView: `${CRANE} AGIOTUW/ 0/20 0 cr double; etl 1;`,
    seats: [
      { score: 0, rack: [...'AGIOTUW'], rackCount: 7 },
      { score: 20, rack: ['Q', 'Z'], rackCount: 7 },
    ],
    toMove: 0,
    bagCount: 81,
    unseen: { A: 7, Q: 1, '?': 2 },
    inference: null,
  });
  expect([answer.board[7].join(''), answer.layout[0][0], total(answer.unseen)]).toEqual(['CRANE', '3W', 88]);
});

test.each([
  ['simulation', EARLY],
  ['pre-endgame', LATE],
  ['endgame', ENDGAME.replace('/TV', '/')],
  ['simulation', ENDGAME.replace('AEIORS/TV 393/405', 'AEIORS/T/V 393/405/0')],
])('names the %s, which takes the position', async (search, position) => {
  const answer = await describePosition({ position });
  expect(answer.search).toBe(search);
  expect((await analyse(search, { position: answer.moverView, timeMs: 20 })).warnings).toEqual(answer.warnings);
});

test('a rack that is known in part has no search, and does not swell the bag', async () => {
  const answer = await describePosition({ position: LATE.replace('ADEENOS', 'ADE') });
  const whole = await describePosition({ position: LATE });
  expect(answer).toMatchObject({ search: null, bagCount: whole.bagCount, seats: [{ rackCount: 7 }, { rackCount: 7 }] });
});

test('a move gets the score, leave and equity that the list of moves gives it, named or placed', async () => {
  const { moves } = await analyse('moves', { position: EARLY, sort: 'equity', limit: 5000 });
  for (const move of [moves[0], moves[40], moves.find(({ type }) => type === 'exchange')]) {
    expect((await describePosition({ position: EARLY, move: named(move) })).move).toEqual(move);
    if (move.tiles)
      expect((await describePosition({ position: EARLY, move: { placed: move.tiles } })).move).toEqual(move);
  }
});

test('a variation keeps each leave, draws nothing, and comes back to the first seat', async () => {
  const first = await describePosition({ position: EARLY, line: [{ move: GOAT }] });
  expect(first).toMatchObject({ toMove: 1, bagCount: 78, search: null, line: [{ seat: 0, move: { score: 9 } }] });
  expect(first.position).toMatch(/ \/AIUW 20\/9 0 /);
  const line = [{ move: GOAT, rack: 'EEQSTVV' }, { move: { tiles: 'QVV' } }];
  const second = await describePosition({ position: EARLY, line });
  expect(second).toMatchObject({ toMove: 0, bagCount: 78, inference: null, unseen: { Q: 1, V: 2 } });
  expect(second.position).toMatch(/ AIUW\/EEST 9\/20 1 /);
});

test("the solver's line ends the game with the solver's spread", async () => {
  const position = ENDGAME.replace('/TV', '/');
  const { line, spread } = await analyse('endgame', { position });
  const steps = line.map((move) => ({ move: named(move) }));
  const { seats, toMove, search } = await describePosition({ position, line: steps });
  expect([toMove, search, seats[0].score - seats[1].score]).toEqual([null, null, 393 - 405 + spread]);
  expect(expectProblem(await ask({ position, line: steps, move: {} }), 400, 'invalid-request').detail).toMatch(
    /end of/,
  );
});

test('once a play empties the bag, one rack settles the other', async () => {
  const before = await describePosition({ position: LATE });
  const move = { at: 'A8', word: 'SEASONED' };
  const after = await describePosition({ position: LATE, line: [{ move }] });
  expect(after.seats.map(({ rack, rackCount }) => [rack.length, rackCount])).toEqual([
    [0, before.bagCount],
    [0, 7],
  ]);
  const tiles = Object.entries<number>(after.unseen).flatMap(([tile, count]) => Array(count).fill(tile));
  const settled = await describePosition({ position: LATE, line: [{ move, rack: tiles.slice(0, 7) }] });
  expect([settled.search, settled.seats[0].rack]).toEqual(['endgame', tiles.slice(7)]);
});

test('racks that are not known are not counted when passes end the game', async () => {
  const answer = await describePosition({ position: `${CRANE} AGIOTUW/ 0/20 5`, line: [{ move: {} }] });
  expect(answer).toMatchObject({ toMove: null, seats: [{ score: 0 }, { score: 20 }] });
});

test('the question about the last play is the same from a variation and from the board', async () => {
  const stepped = await describePosition({ position: EARLY, line: [{ move: GOAT, rack: 'EEQSTVV' }] });
  expect(stepped.inference).toEqual({ position: `${CRANE} /EEQSTVV 0/20 0 cr double; etl 1;`, move: GOAT });
  const lifted = await describePosition({ position: stepped.position, lastPlay: { at: 'F6', word: 'go.t' } });
  expect(lifted.inference).toEqual(stepped.inference);
  expect((await analyse('inference', { ...lifted.inference, timeMs: 20 })).leaves[0].leave).toHaveLength(4);
});

test('sets a Spanish position up on the super board, in a line that needs nothing else', async () => {
  const { board } = await describePosition({ lexicon: 'spanish', layout: 'super' });
  board[10].splice(9, 3, 'CH', 'A', 'l');
  const edits = { board, racks: ['a[ll]eñ[rr]os'], scores: [5, 14, -3] };
  const answer = await describePosition({ lexicon: 'spanish', layout: 'super', ...edits });
  expect(answer.position).toContain('/9[CH]Al9/');
  expect([racksOf(answer), answer.search, answer.warnings]).toEqual(['A[LL]EÑ[RR]OS//', 'simulation', []]);
  expect(await describePosition({ position: answer.position })).toEqual(answer);
});

test('an empty board takes its tiles, layout and rules from an installed list', async () => {
  const club = await describePosition({
    lexicon: 'club',
    racks: ['KIWIS'],
    line: [{ move: { at: '1A', word: 'KIWI' } }],
  });
  expect([club.position, club.line[0].move.score]).toEqual([
    'KIWI/4 /S 0/44 0 lex club; ld french; bdn club; etl 1;',
    44,
  ]);
  expect((await describePosition({ lexicon: 'csw21' })).position).toMatch(/ lex CSW21; etl 7;$/);
});

test('keeps the name of a list that the server lacks, until another is chosen', async () => {
  const position = `${EARLY} lex NWL23;`;
  const kept = await describePosition({ position, racks: ['QI'] });
  expect([kept.position, kept.warnings[0].code]).toEqual([`${CRANE} QI/ 0/20 0 lex NWL23; etl 7;`, 'unknown-lexicon']);
  expect((await describePosition({ position, lexicon: 'english' })).position).toBe(`${EARLY} etl 7;`);
});

test.each([
  [{ position: 'nonsense' }, 422, /four fields/],
  [{ position: EARLY, layout: 'super' }, 400, /layout is for an empty board/],
  [{ layout: 'round' }, 400, /layout must be one of/],
  [{ board: [['A']] }, 400, /15 rows of 15 squares/],
  [{ board: Array(15).fill(Array(15).fill('7/7')) }, 400, /"7\/7", which is no english tile/],
  [{ racks: ['ZZ'] }, 422, /"Z" too many/],
  [{ racks: ['A/B 0/0'] }, 400, /racks.0 has "\/"/],
  [{ racks: ['ABCDEFGH'] }, 400, /8 tiles, but the rack holds 7/],
  [{ racks: ['A', 'B', 'C'] }, 400, /one for each score/],
  [{ scores: [] }, 400, /from 1 to 4 scores/],
  [{ position: EARLY, move: { at: 'F6', word: 'GUAT' } }, 422, /^move: GUAT is not/],
  [{ position: EARLY, move: { ...GOAT, placed: [] } }, 400, /move.placed cannot/],
  [{ position: EARLY, line: [{ move: GOAT }, { move: { tiles: 'E' } }] }, 422, /^line.1.move: /],
  [{ position: EARLY, line: [{ move: GOAT, rack: 'WW' }] }, 400, /line.0.rack has W too many/],
  [{ position: EARLY, line: Array(101).fill({ move: {} }) }, 400, /at most 100 moves/],
  [{ position: EARLY, lastPlay: { at: '8D', word: 'CRONE' } }, 400, /lastPlay is not on the board/],
  [{ position: EARLY, lastPlay: { at: '8D', word: 'CRA' } }, 400, /lastPlay must be the whole word/],
  [{ line: [{ move: { at: '8H', word: 'CAT' } }] }, 422, /^line.0.move: The rack is empty, or none/],
  [{ position: EARLY, lastPlay: { at: '8D', word: '.....' } }, 422, /^lastPlay: .* no new tile/],
])('refuses bad request %#', async (body, status, cause) => {
  const { status: given, body: problem } = await ask(body);
  expect([given, problem.detail]).toEqual([status, expect.stringMatching(cause)]);
});

test('a pre-endgame ranks a named move among the others if asked to', async () => {
  const { candidates } = await analyse('pre-endgame', { position: LATE, moves: [{}], withOthers: true, timeMs: 200 });
  expect(candidates.filter((each) => each.named === 0)).toMatchObject([{ move: { type: 'pass' } }]);
  expect(candidates.length).toBeGreaterThan(1);
});

test("the client's signal stops a search, which frees its worker", async () => {
  const client = new ScrabbleClient({ url: nobody.url() });
  const { moverView: position } = await client.position({ position: EARLY });
  const stop = new AbortController();
  const search = client.simulation({ position, plies: 30, candidates: 100, timeMs: 30_000 }, stop.signal);
  await client.position({ position, move: GOAT });
  stop.abort();
  await expect(search).rejects.toThrow();
  // Timed analyses run one at a time here, and this one would be refused after two seconds in the queue.
  expect((await client.simulation({ position, timeMs: 20 })).candidates.length).toBeGreaterThan(0);
});

test('it names the invalid words of the move, and not those of the board or the line', async () => {
  const position = `${EARLY} cr double;`;
  const line = [{ move: { at: 'D8', word: '.WG' }, rack: 'ZXEEEEE' }];
  const tried = async (word: string) =>
    (await describePosition({ position, line, move: { at: 'H8', word } })).invalidWords;
  expect([await tried('.ZX'), await tried('.X')]).toEqual([['EZX'], []]);
});
