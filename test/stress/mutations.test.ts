/** No damage to a file gives anything but a refusal, or a game that can be saved, reviewed and played on. */
import fc from 'fast-check';
import { reviewGame } from '../../src/analysis/review/quick-review';
import { reviewInputOf } from '../../src/analysis/review/input';
import { parseLayoutFile } from '../../src/catalog/layout-file';
import { parseTileSet } from '../../src/catalog/tile-set-file';
import { seededRandom } from '../../src/core/random';
import { readGameFile } from '../../src/formats/game-file';
import { compileWordList, writeWordList } from '../../src/lexicon/word-list';
import { Refusal } from '../../src/util/refusal';
import { generator } from '../../src/workers/jobs/thread-state';
import { cases } from '../support/effort';
import { readData } from '../support/files';
import { playOn, playRandomGame } from '../support/random-games';
import { read, write } from '../support/records';
import { budgetOf } from '../support/search';
import { catalog } from '../support/table';

const rules = {
  preset: 'home',
  invalidWord: 'challenge',
  endOn: 'out',
  challengePenalty: 'five-points',
  clock: null,
  idleLimitMs: null,
} as const;
const plan = {
  seed: 6,
  kinds: ['computer' as const, 'human' as const],
  side: 15,
  rackSize: 7,
  tileCount: 100,
  steps: 12,
  rules,
};
const game = playRandomGame(plan);
const small = playRandomGame({
  ...plan,
  kinds: ['human', 'human', 'human'],
  side: 7,
  rackSize: 4,
  tileCount: 20,
  steps: 90,
});
const compact = (json: string) => JSON.stringify(JSON.parse(json));

const SCRAPS = [
  '',
  '\n',
  '\n\n',
  ' ',
  '-',
  '--',
  '+',
  '*',
  'b',
  '?',
  'Q',
  '.',
  '0',
  '1',
  '99',
  '/',
  '"',
  '[',
  '}',
  '(',
  ')',
  ';',
  ':',
  '>',
  '#',
  'null',
  '1e99',
  '\0',
  'É',
  '🙂',
];
const splices = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom(...SCRAPS)), { maxLength: 3 });
/** Takes a line out, or copies it to another place. */
const lineMoves = fc.array(fc.tuple(fc.nat(), fc.option(fc.nat(), { freq: 2 })), { maxLength: 2 });

function damaged(original: string, list, moves) {
  const lines = original.split('\n');
  for (const [from, to] of lines.length > 2 ? moves : []) {
    if (to === null) lines.splice(from % lines.length, 1);
    else lines.splice(to % lines.length, 0, lines[from % lines.length]);
  }
  const splice = (text: string, [at, length, scrap]) =>
    text.slice(0, at % text.length) + scrap + text.slice((at % text.length) + length);
  return list.reduce(splice, lines.join('\n'));
}

function outcomesOf(original: string, parse: (text: string) => unknown, use = (_parsed) => void _parsed) {
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(splices, lineMoves, (list, moves) => {
      let parsed: unknown;
      try {
        parsed = parse(damaged(original, list, moves));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.add(error.details.line ? error.code : `${error.code} with no line`);
        return;
      }
      outcomes.add('read');
      use(parsed);
    }),
    { numRuns: cases(500) },
  );
  return [...outcomes].sort();
}

test.each([
  ['.scrabble', write(game, 'scrabble'), 'scrabble'],
  ['.scrabble with no last line', write(game, 'scrabble').replace(/#.*/, ''), 'scrabble'],
  ['JSON', compact(write(game, 'json')), 'json'],
  ['JSON of a strip', compact(write(playRandomGame(plan, 'strip'), 'json')), 'json'],
  ['JSON of a record', compact(write(read(readData('club-night.gcg')).record, 'json')), 'json'],
  ['GCG', readData('club-night.gcg'), 'gcg'],
  ['GCG of three seats on a board of their own', write(small, 'gcg'), 'gcg'],
  ['CGP', '15/15/15/15/15/15/15/3FAcET7/15/15/15/15/15/15/15 EIIJNO?/A 0/28 0 bb 35; cr void;', 'cgp'],
  ['CGP of a board of its own', write(small, 'cgp'), 'cgp'],
] as const)('%s', (_name, original, ownFormat) => {
  const use = ({ record }) => {
    for (const format of [ownFormat, 'json'] as const) {
      const text = write(record, format);
      expect(write(read(text).record, format)).toBe(text);
    }
    reviewGame(reviewInputOf(catalog, record), { generator, budget: budgetOf(2), solverBudget: budgetOf(2) });
    if (record.lexicon.tileSet === 'english') playOn(record, 2, seededRandom(1));
  };
  expect(outcomesOf(original, read, use)).toEqual(['invalid-file', 'read']);
});

test.each([
  [
    'a tile set',
    '{"blanks": 2, "letters": [{"tile": "A", "count": 9, "value": 1}], "folds": {"A": "Á"}}',
    parseTileSet,
  ],
  ['a layout', '3W .. 2L\n.. 2W* ..\n2L .. 3W\n', parseLayoutFile],
])('%s', (_name, original, parse) => {
  expect(outcomesOf(original, (text) => parse('own', text))).toEqual(['invalid-file', 'read']);
});

const ENCODINGS = ['utf8', 'utf16le', 'latin1'] as const;

/** The text in some encoding, with some of its bytes changed. */
function garbled(text: string) {
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  return fc.tuple(fc.constantFrom(...ENCODINGS), changes, fc.nat(3)).map(([encoding, list, cut]) => {
    const bytes = Buffer.from(text, encoding);
    for (const [at, byte] of list) bytes[at % bytes.length] = byte;
    return bytes.subarray(0, bytes.length - cut);
  });
}

test.each(['scrabble', 'json', 'gcg', 'cgp'] as const)('damaged bytes of %s, read as any format', (format) => {
  const files = fc.oneof({ arbitrary: garbled(write(game, format)), weight: 5 }, fc.uint8Array());
  const askedFormats = fc.option(fc.constantFrom('scrabble', 'json', 'gcg', 'cgp'), { freq: 2, nil: undefined });
  const counts = { read: 0, refused: 0 };
  for (const [bytes, asked] of fc.sample(fc.tuple(files, askedFormats), 300)) {
    let record;
    try {
      ({ record } = readGameFile(bytes, { catalog }, asked));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const lineBreaks = bytes.filter((byte) => byte === 10 || byte === 13).length;
      expect([error.code, error.details.line! >= 1, error.details.line! <= lineBreaks + 1]).toEqual([
        'invalid-file',
        true,
        true,
      ]);
      counts.refused += 1;
      continue;
    }
    const saved = write(record, 'json');
    expect(write(read(saved).record, 'json')).toBe(saved);
    counts.read += 1;
  }
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThanOrEqual(10);
});

describe('a damaged word list', () => {
  const tiles = catalog.findTileSet('spanish')!;
  const wordsOf = (bytes: Uint8Array) =>
    writeWordList(compileWordList('own', bytes, tiles).lexicon)
      .split('\n')
      .slice(0, -1);
  /** Each line, and the word that it holds. */
  const LINES = [
    ['"churro", 1', '[CH]U[RR]O'],
    ['AÑO', 'AÑO'],
    ['café;', 'CAFE'],
    ['  llama\tun animal', '[LL]AMA'],
    ['Sol', 'SOL'],
  ];
  /** None of these can stand in a word, or end one. */
  const strangers = fc.constantFrom('7', '*', '?', '-', '/', 'k', 'W', '§', 'ø');
  const damage = fc.option(fc.tuple(fc.nat(1), strangers), { freq: 2 });

  test('loses the words that have gained a strange character, and no other', () => {
    const damages = fc.array(damage, { minLength: LINES.length, maxLength: LINES.length });
    fc.assert(
      fc.property(
        damages,
        fc.constantFrom(...ENCODINGS),
        fc.constantFrom('\n', '\r\n', '\n\n'),
        (list, encoding, end) => {
          const lines = LINES.map(([line], index) => {
            if (!list[index]) return line;
            const at = line.search(/\p{L}/u) + 1 + list[index][0];
            return line.slice(0, at) + list[index][1] + line.slice(at);
          });
          const intact = LINES.filter((_, index) => !list[index]).map(([, word]) => word);
          expect(wordsOf(Buffer.from(lines.join(end), encoding)).sort()).toEqual(intact.sort());
        },
      ),
      { numRuns: cases(200) },
    );
  });

  test('keeps the other lines when a byte of one is overwritten, and makes at most two words of that one', () => {
    const words = ['ARBOL', 'BARCO', 'DEDO', 'FUEGO', 'GATO', 'MESA'];
    const text = words.join('\n');
    fc.assert(
      fc.property(fc.nat(text.length - 1), fc.integer({ min: 1, max: 255 }), (at, byte) => {
        fc.pre(text[at] !== '\n');
        const hit = text.slice(0, at).split('\n').length - 1;
        const found = wordsOf(Buffer.from(text).fill(byte, at, at + 1));
        expect(found).toEqual(expect.arrayContaining(words.toSpliced(hit, 1)));
        expect(found.length).toBeLessThanOrEqual(words.length + 1);
      }),
      { numRuns: cases(200) },
    );
  });
});
