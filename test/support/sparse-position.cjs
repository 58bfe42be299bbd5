/** 25 × 25, with one tile in each row and column: as open as a board can be. With `isEndgame`, the bag is empty. */
exports.sparsePosition = (rack, { lexicon = 'english', isEndgame = false } = {}) => {
  const letters = 'AERST'.repeat(5);
  const rows = [...letters].map((letter, row) => `${(row * 7) % 25 || ''}${letter}${24 - ((row * 7) % 25) || ''}`);
  const tiles = {};
  for (const tile of letters + rack.repeat(isEndgame ? 2 : 20)) tiles[tile] = (tiles[tile] ?? 0) + 1;
  const extras = { rackSize: 12, layout: Array(25).fill('.. '.repeat(25).trim()), tiles };
  return `${rows.join('/')} ${rack}/ 0/0 0 lex ${lexicon}; scrabble-server ${JSON.stringify(extras)};`;
};
