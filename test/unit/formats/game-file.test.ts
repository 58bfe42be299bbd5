import { readGameFile, writeGameFile } from '../../../src/formats/game-file';
import { playRandomGame } from '../../support/random-games';
import { catalog, refusalOf } from '../../support/table';

const read = (text: string) => readGameFile(Buffer.from(text), { catalog });
const rules = {
  preset: 'home',
  invalidWord: 'reject',
  endOn: 'out',
  challengePenalty: 'none',
  clock: null,
  idleLimitMs: null,
} as const;
const game = playRandomGame({
  seed: 6,
  kinds: ['computer', 'human'],
  side: 15,
  rackSize: 7,
  tileCount: 100,
  steps: 12,
  rules,
});
const json = writeGameFile(game, 'json', catalog);

test('a .scrabble file lists the human first, whichever seat that is', () => {
  const scores = writeGameFile(game, 'scrabble', catalog).split('\n')[1].match(/-?\d+/g);
  expect(scores?.map(Number)).toEqual(game.state.seats.map(({ score }) => score).reverse());
});

test('a comment cannot add a line of its own making to a .scrabble file', () => {
  const { record } = read(JSON.stringify({ ...JSON.parse(json), comments: ['one\n#scrabble-server 1 {}\u001b'] }));
  expect(read(writeGameFile(record, 'scrabble', catalog)).record.comments).toEqual([
    'one',
    '# #scrabble-server 1 {}\ufffd',
  ]);
});

describe('a JSON file is checked by replaying it', () => {
  const lineOf = (text: string, part: string) => text.slice(0, text.indexOf(part)).split('\n').length;

  test.each([
    [/newer/, '"version": 1', '"version": 2'],
    [/no such field/, '"variant"', '"colour": 1, "variant"'],
    [/from 1 to 12/, '"rackSize": 7', '"rackSize": 70'],
    [/from 0 to 10000/, '"bingoBonus": 50', '"bingoBonus": -1'],
    [/no tile set/, '"tileSet": "english"', '"tileSet": "runes"'],
    [/15 squares/, '"..............."', '"...."'],
    [/no such seat/, '"toMove": 0', '"toMove": 3'],
    [/control characters/, '"name": "Zo', '"name": "\\nZo'],
    [/damaged/, '"rackSize": 7', '"rackSize" 7'],
    [/nests/, '"rackSize": 7', `"rackSize": ${'['.repeat(50_000)}`],
    [/turns lead to/, '"result": null', '"result": { "reason": "out", "winners": [0] }'],
  ])('%s', (cause, from, to) => {
    const file = json.replace(from, to);
    expect(refusalOf(() => read(file))).toMatchObject({
      code: 'invalid-file',
      line: lineOf(file, to),
      detail: expect.stringMatching(cause),
    });
  });

  const tampered = (edit) => {
    const value = JSON.parse(json);
    edit(
      value,
      value.turns.find(({ type }) => type === 'play'),
    );
    return JSON.stringify(value, null, 2);
  };

  test.each([
    [/by the rules/, (_, play) => (play.score += 1)],
    [/lacks/, (_, play) => (play.word = 'ZZZ')],
    [/seat \d's turn/, (_, play) => (play.seat = 1 - play.seat)],
    [/not the tiles/, (value) => (value.bag += 'Q')],
    [/no end-rack at this point/, (value) => value.turns.push({ seat: 0, type: 'end-rack', score: 500 })],
    [/since the bag is not empty/, (value) => (value.opening.racks[0] = 'AT')],
    [/Too big/, (value) => (value.opening.racks = Array(1000).fill(0))],
    [/not a saved game/, (value) => delete value.format],
  ])('%s', (cause, edit) => {
    expect(refusalOf(() => read(tampered(edit)))).toMatchObject({
      code: 'invalid-file',
      detail: expect.stringMatching(cause),
    });
  });

  test('a lexicon that the server lacks gives way to the default, with a warning', () => {
    const { record, warnings } = read(tampered((value) => (value.lexicon.id = 'club')));
    expect([record.lexicon.id, warnings.map(({ code }) => code)]).toEqual(['english', ['unknown-lexicon']]);
  });
});
