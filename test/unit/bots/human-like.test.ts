import { wouldChallenge } from '../../../src/bots/challenges';
import { chooseAction, type Level } from '../../../src/bots/levels';
import { formIn } from '../../../src/bots/levels/form';
import { playGame } from '../../../src/bots/self-play/play-game';
import { letterOf } from '../../../src/core/tiles';
import { isWord } from '../../../src/lexicon/lexicon';
import { isSlur } from '../../../src/lexicon/slurs';
import { buildVocabulary, VOCABULARIES } from '../../../src/lexicon/vocabulary';
import { compileWordList, writeWordList } from '../../../src/lexicon/word-list';
import { createSetup } from '../../../src/rules/setup';
import { botViewFor, choiceOf } from '../../support/bots';
import { budgetOf, generator } from '../../support/search';
import { english, spell, standard, Table, tiles, tileSet } from '../../support/table';

const vocabularies = {
  easy: VOCABULARIES.narrow(english),
  casual: VOCABULARIES.wide(english),
  medium: VOCABULARIES.wide(english),
  club: VOCABULARIES.studied(english),
};
const known = (level: keyof typeof vocabularies, words: string) =>
  words.split(' ').filter((word) => isWord(vocabularies[level], tiles(word)));
const listOf = (words: string) => compileWordList('list', Buffer.from(words.replaceAll(' ', '\n')), tileSet).lexicon;

test('everyday words are known, and rare ones are not', () => {
  const words = 'CAT HOUSE OX QUIZ JUGGLE WALRUS QAT ZA ETAERIO';
  expect(known('easy', words)).toEqual(['CAT', 'HOUSE', 'OX', 'QUIZ']);
  expect(known('medium', words)).toEqual(['CAT', 'HOUSE', 'OX', 'QUIZ', 'JUGGLE', 'WALRUS']);
});

test('club also knows the short words and the likely bingos, but no rare long word', () => {
  const words = 'WALRUS QAT ZA QANAT ETAERIO ANEROIDS ZYZZYVA MUZJIKS';
  expect(words.split(' ').every((word) => isWord(english, tiles(word)))).toBe(true);
  expect(known('club', words)).toEqual(['WALRUS', 'QAT', 'ZA', 'QANAT', 'ETAERIO', 'ANEROIDS']);
});

test('club exchanges a bad rack, where medium plays on', () => {
  const { state } = new Table({ board: 'CRANE', racks: ['IIIUUUV', 'E'], bag: 'EEEEEEEEEE' });
  expect([choiceOf('club', state).type, choiceOf('medium', state).type]).toEqual(['exchange', 'play']);
});

test('form differs between games, and holds while play goes on away from the start', () => {
  const forms = 'CAT DOG HEN FOX OWL PIG RAT BEE EMU YAK'.split(' ').map((word) => {
    const table = new Table({ racks: [word, 'SE'], bag: 'EEEEEEEEEEEEEE' });
    const form = () => formIn(botViewFor(table.state).view);
    expect(form()).toBe(0);
    table.play(`8H ${word}`);
    const first = form();
    table.play(`8H ${word}${word === 'FOX' ? 'ES' : 'S'}`);
    expect(form()).toBe(first);
    return first;
  });
  expect(new Set(forms).size).toBe(3);
});

test('slurs and their other forms are not known, though the lexicon has them', () => {
  const slurs = 'GYP GYPS GYPPED SQUAW SQUAWS RETARDS COOLIE MIDGETS';
  expect(slurs.split(' ').every((word) => isWord(english, tiles(word)))).toBe(true);
  expect([known('easy', slurs), known('medium', slurs), known('club', slurs)]).toEqual([[], [], []]);
});

test('club studies no word that answers mark as a slur', () => {
  const words = writeWordList(vocabularies.club).split('\n');
  expect(words.filter((word) => isSlur(english, word))).toEqual([]);
});

test('words that only look like forms of offensive ones are known', () => {
  const innocent = 'PRICES TESTED ASSESS PUDDING CUNNING SCATTER BABY SPICES SPICED';
  expect(known('medium', innocent)).toEqual(innocent.split(' '));
});

test('a short list is known whole, but for slurs', () => {
  expect(writeWordList(buildVocabulary(listOf('qat zzz gyp etaerio'), 'narrow'))).toBe('ETAERIO\nQAT\nZZZ\n');
});

test('a long list in another language is known in part', () => {
  const words = writeWordList(english)
    .split('\n')
    .filter(({ length }) => length === 2 || length === 6);
  const foreign = listOf(words.map((word) => [...word].reverse().join('')).join(' '));
  const { wordCount } = buildVocabulary(foreign, 'narrow');
  expect([wordCount > 1000, wordCount < foreign.wordCount / 5]).toEqual([true, true]);
});

test.each([
  ['easy', 200, 280],
  ['casual', 270, 335],
  ['medium', 330, 380],
  ['club', 375, 440],
] as const)('%s makes only words that it knows, and scores from %i to %i against itself', (level, least, most) => {
  const setup = createSetup({ seatCount: 2, tileSet, grid: standard, rules: { preset: 'tournament' } });
  const choose = (botView) => chooseAction(level, botView, { generator, budget: budgetOf(Infinity) });
  const games = Array.from({ length: 40 }, (_, seed) =>
    playGame({ lexicon: english, setup, tiles: tileSet.tiles }, [seed], choose),
  );
  const words = games.flatMap(({ turns }) => turns.flatMap(({ event }) => (event.type === 'play' ? event.words : [])));
  expect(
    words.filter((word) => !isWord(vocabularies[level], word.tiles)).map((word) => spell(word.tiles.map(letterOf))),
  ).toEqual([]);
  const mean = games.reduce((sum, { seats }) => sum + seats[0].score + seats[1].score, 0) / (2 * games.length);
  expect(mean).toBeGreaterThan(least);
  expect(mean).toBeLessThan(most);
});

test('only the human-like levels overlook a phony, and no level challenges a word', () => {
  const challengesOf = (level: Level, word: string) =>
    Array.from({ length: 200 }, (_, score) => {
      const table = new Table({
        racks: [word, 'EEE'],
        bag: 'EEEEEEE',
        scores: [0, score],
        rules: { preset: 'tournament' },
      });
      table.play(`8H ${word}`);
      return wouldChallenge(level, botViewFor(table.state));
    }).filter(Boolean).length;
  const shares = (['easy', 'casual', 'medium', 'club', 'greedy', 'expert'] as const).map(
    (level) => challengesOf(level, 'ZVQ') / 200,
  );
  expect(shares).toEqual([...[0.4, 0.6, 0.75, 0.9].map((share) => expect.closeTo(share, 0.7)), 1, 1]);
  expect([challengesOf('easy', 'QAT'), challengesOf('expert', 'QAT')]).toEqual([0, 0]);
});
