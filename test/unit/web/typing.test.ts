import { EMPTY_DRAFT, playOf, reconcileDraft } from '../../../src/web/board/draft';
import { complaintAbout, pickByKey, typeKey, untype, type Picking, type Typing } from '../../../src/web/board/typing';

const tableOf = (row: string, letters: string) => ({
  board: [[...row].map((tile) => (tile === '.' ? null : tile))],
  start: { row: 0, col: 0 },
  tileValues: Object.fromEntries([...letters.split(' '), '?'].map((letter) => [letter, 1])),
});
const ENGLISH = 'A B C E H K O R S T';
const SPANISH = 'A C CH E H L LL O R RR S';

/** The row, with the tiles that were laid in brackets, and then any complaint. The key < is Backspace. */
function typed(letters: string, row: string, rack: string, keys: string) {
  const game = tableOf(row, letters);
  const draft = reconcileDraft(EMPTY_DRAFT, game, rack.split(' '));
  let typing: Typing | undefined;
  for (const key of keys) typing = key === '<' ? untype(typing!) : typeKey(game, typing?.draft ?? draft, key, typing);
  const squares = [...row];
  for (const { col, letter, blank } of playOf(typing!.draft))
    squares[col] = `[${blank ? letter.toLowerCase() : letter}]`;
  return `${squares.join('')} ${complaintAbout(typing!) ?? ''}`.trim();
}

test.each([
  ['a word spelled in full steps over the tiles that are there', '.O...', 'B O K S', 'book', '[B]O[O][K].'],
  ['so does one that leaves them out', '.A...', 'B E K S', 'bke', '[B]A[K][E].'],
  ['a blank on the board reads as its letter', 'a....', 'A S K ?', 'ask', 'a[S][K]..'],
  ['a real tile goes before a blank', '....', '? O B', 'boo', '[B][O][o].'],
  ['an accent that the tiles lack is dropped', '..', 'B E', 'Bé', '[B][E]'],
  [
    'a missing letter is still told after later ones',
    '.....',
    'C A R T',
    'chart',
    '[C][A][R][T]. There is no H left on the rack.',
  ],
  ['and after a Backspace', '.....', 'C A R T', 'chart<', '[C][A][R].. There is no H left on the rack.'],
  ['until Backspace reaches it', '.....', 'C A R T', 'cha<<art', '[C][A][R][T].'],
  ['a blank is no letter outside the tile set', '.', '?', 'ж', '. There is no Ж left on the rack.'],
  ["the board's edge stops it", '..', 'B E E', 'bee', '[B][E] There is no empty square that way.'],
])('typing: %s', (_, row, rack, keys, expected) => {
  expect(typed(ENGLISH, row, rack, keys)).toBe(expected);
});

test.each([
  ['one L is never LL', '? LL S C A O E', 'cola', '[C][O][l][A]'],
  ['nor is it after a Backspace', '? LL S C A O E', 'cos<la', '[C][O][l][A]'],
  ['two keys make one tile', '? LL S C A O E', 'olla', '[O][LL][A].'],
  ['even with no tile for the first key', 'LL O A', 'olla', '[O][LL][A].'],
  ['one L with only LL is told', 'LL O A', 'ola', '[O][A].. There is no L left on the rack.'],
  ['a blank may be a long tile', '? O S', 'oche', '[O][ch].. There is no E left on the rack.'],
])('typing in Spanish: %s', (_, rack, keys, expected) => {
  expect(typed(SPANISH, '....', rack, keys)).toBe(expected);
});

test.each([
  ['C CH H', 'ch', 'CH'],
  ['C CH H', 'chch', 'CH C H'],
  ['CH A', 'ca', 'CH A'],
  ['L LL RR', 'lllrr', 'LL L RR'],
  ['A ? A', 'a?ae', 'A ? A'],
])('from %s, the keys %s pick %s', (rack, keys, expected) => {
  const tiles = rack.split(' ').map((tile, id) => ({ id, tile }));
  let picking: Picking | undefined;
  for (const key of keys) picking = pickByKey(tableOf('.', SPANISH), tiles, picking?.ids ?? [], key, picking);
  expect(picking!.ids.map((id) => tiles[id].tile).join(' ')).toBe(expected);
});
