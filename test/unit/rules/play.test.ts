import { parseLayoutRows } from '../../../src/catalog/layout-file';
import { parsePlay } from '../../../src/formats/notation';
import { previewPlay } from '../../../src/rules/moves/actions';
import { refusalOf, rowsOf, spell, Table } from '../../support/table';

const BOARD = `
  ...............
  ...............
  ...............
  ...............
  ...............
  .......BO......
  .......I.......
  ......ROT......
  .......LO......
  .....CROW......
  ....B..G.......
  ....EASY.......`;

const midGame = (rack = 'POSEDIE', options = {}) =>
  new Table({ board: BOARD, racks: [rack, 'AEIOUUU'], bag: 'RAVENSDIED', ...options });
const opening = (rack: string, options = {}) => new Table({ racks: [rack], bag: 'EEEEEEEEEEEEEE', ...options });
const layout = (drawing: string) => ({ grid: parseLayoutRows(rowsOf(drawing)), start: { row: 0, col: 0 } });
const loose = (...cells: [number, number, string][]) => ({
  tiles: cells.map(([row, col, letter]) => ({ row, col, letter })),
});

describe('scoring', () => {
  test('a premium counts in both words of its tile', () => {
    expect(midGame().play('J8 SOD')).toMatchObject({ score: 30, words: ['SOD 8', 'ROTS 4', 'LOO 3', 'CROWD 15'] });
  });

  test('a full rack adds the bonus to the play, not to a word', () => {
    const words = ['EPISODE 20', 'BOP 13', 'ROTS 4', 'LOO 3', 'CROWD 15'];
    expect(midGame().play('J5 EPISODE')).toMatchObject({ score: 105, bingo: true, words });
  });

  test('a premium under an old tile is spent', () => expect(midGame().play('8G ROTS').score).toBe(4));

  test('the start square doubles the word', () => expect(opening('JOGVVWW').play('8G JOG').score).toBe(22));

  test('word premiums multiply each other, and not the bonus', () => {
    const table = opening('QUAKE', { ...layout('3W .. 2L .. 4W'), rackSize: 5, rules: { bingoBonus: 35 } });
    expect(table.play('1A QUAKE').score).toBe(19 * 12 + 35);
  });

  test('emptying a short rack is no bingo', () => {
    expect(new Table({ racks: ['JOG'] }).play('8G JOG')).toMatchObject({ score: 22, bingo: false });
  });

  test('a blank scores nothing, when placed and ever after, but still triggers a word premium', () => {
    const table = opening('?AAKYIT');
    expect(table.play('8D KAYAk').score).toBe(32);
    expect(table.play('H8 KIT')).toMatchObject({ word: 'kIT', score: 2 });
  });

  test('tile values are data', () => expect(opening('JOGVVWW', { tileValues: { j: 1 } }).play('8G JOG').score).toBe(8));

  test('a board need not be square, and its rows do not wrap', () => {
    const table = new Table({ ...layout('.. .. ..\n.. .. ..'), board: '.AT\n...', racks: ['HEEEEEE'] });
    expect(refusalOf(() => table.play(loose([1, 0, 'H']))).code).toBe('not-connected');
    expect(table.play('2B HE').words).toEqual(['HE 5', 'AH 5', 'TE 2']);
  });
});

describe('ways to give a play', () => {
  test.each([
    ['loose tiles in any order', loose([9, 9, 'D'], [7, 9, 'S'], [8, 9, 'O'])],
    ['lower case', { at: 'j8', word: 'sod' }],
    ['a direction that overrides the square', { at: '8J', word: 'SOD', direction: 'down' as const }],
  ])('%s', (_how, typed) => expect(midGame().play(typed)).toMatchObject({ at: 'J8', word: 'SOD', score: 30 }));

  test.each(['ROTS', '...S', 'rotS', 'R.tS'])('old letters as in %s', (word) => {
    expect(midGame().play(`8G ${word}`)).toMatchObject({ word: 'ROTS', score: 4 });
  });

  test('one tile takes the direction of the word that it makes', () => {
    expect(midGame().play(loose([12, 4, 'D']))).toMatchObject({ at: 'E11', word: 'BED' });
  });

  test('an all-lower-case word puts its blank where it costs least', () => {
    expect(opening('?AAKYIT').play('8D kayak')).toMatchObject({ word: 'KAYAk', score: 32 });
    expect(opening('?AAKYIT').play('8H kayak')).toMatchObject({ word: 'kAYAK', score: 32 });
  });

  test('a blank may stand for a letter that the rack has', () =>
    expect(opening('?JOGAAA').play('8G jOG').word).toBe('jOG'));

  test('a capital never takes a blank', () =>
    expect(refusalOf(() => opening('?OGAAAA').play('8G JOG')).code).toBe('tiles-not-in-rack'));

  test('a blank with no letter is refused', () => {
    expect(refusalOf(() => opening('?OGAAAA').play('8G ?OG'))).toMatchObject({
      code: 'invalid-request',
      errors: [{ field: 'word' }],
    });
  });
});

describe('faults, of which the first that applies is given', () => {
  test.each([
    ['off-board', '15M ZZZZZ'],
    ['off-board', '0A POSE'],
    ['off-board', loose([7, 7, 'Z'], [-1, 0, 'Z'])],
    ['square-occupied', '8G RATS'],
    ['square-occupied', loose([7, 7, 'O'], [0, 0, 'Z'])],
    ['square-occupied', loose([7, 9, 'S'], [7, 9, 'D'])],
    ['no-tiles', '8G ROT'],
    ['no-tiles', loose()],
    ['not-in-line', loose([7, 9, 'Z'], [9, 11, 'Z'])],
    ['gap', loose([7, 9, 'Z'], [9, 9, 'Z'])],
    ['gap', 'J8 S.D'],
    ['incomplete-word', '8H OTZ'],
    ['incomplete-word', '8E ZZ'],
    ['tiles-not-in-rack', '1A ZZ'],
    ['tiles-not-in-rack', 'J8 SOS'],
    ['not-connected', '1A PD'],
    ['not-connected', loose([0, 0, 'P'])],
    ['invalid-words', 'J8 SPED'],
  ])('%s for %j', (code, move) => expect(refusalOf(() => midGame().play(move)).code).toBe(code));

  test.each([
    ['misses-start', '1A V'],
    ['word-too-short', '8H O'],
    ['invalid-words', '8H VW'],
  ])('%s for the opening %s', (code, move) => expect(refusalOf(() => opening('JOGVVWW').play(move)).code).toBe(code));

  test('every invalid word is named, and no valid one', () => {
    expect(refusalOf(() => midGame().play('J8 SDP')).words).toEqual(['SDP', 'CROWP']);
  });
});

describe('invalidWord', () => {
  test.each(['J8 SPED', '1A POSE'])('under forfeit, %s loses the turn and keeps the tiles', (move) => {
    const table = midGame('POSEDIE', { rules: { invalidWord: 'forfeit' } });
    const { board } = table.state;
    expect(table.play(move).type).toBe('forfeit');
    expect([table.racks[0], table.state.toMove, table.state.board]).toEqual(['POSEDIE', 1, board]);
  });

  test('under forfeit, a play that cannot be laid is still only refused', () => {
    expect(refusalOf(() => midGame('POSEDIE', { rules: { invalidWord: 'forfeit' } }).play('J8 ZOO')).code).toBe(
      'tiles-not-in-rack',
    );
  });

  test.each(['allow', 'challenge'])('under %s a phony stands', (invalidWord) => {
    expect(midGame('POSEDIE', { rules: { invalidWord } }).play('J8 SPED').type).toBe('play');
  });

  test.each(['forfeit', 'challenge'])('under %s a preview does not give away a phony', (invalidWord) => {
    const { state } = midGame('POSEDIE', { rules: { invalidWord } });
    const { turns } = previewPlay(state, 0, parsePlay(state.setup, { at: 'J8', word: 'SPED' }), () => false);
    expect(turns[0].event.type).toBe('play');
  });
});

test('the tiles that stay keep their order, and new ones come from the front of the bag', () => {
  const table = midGame();
  table.play('J8 SOD');
  expect([table.racks[0], spell(table.state.bag)]).toEqual(['PEIERAV', 'ENSDIED']);
});
