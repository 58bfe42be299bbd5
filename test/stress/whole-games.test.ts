/** Whole games between computers, with every position's plays checked against the brute-force generator. */
import { chooseAction } from '../../src/bots/levels';
import { playGame } from '../../src/bots/self-play/play-game';
import { EMPTY } from '../../src/core/board';
import { forEachWord } from '../../src/lexicon/lexicon';
import { createSetup } from '../../src/rules/setup';
import { bruteForcePlays, playKey } from '../support/brute-force';
import { budgetOf, generator, rankPlays } from '../support/search';
import { catalog } from '../support/table';

// Brute force over a real word list takes half a minute, and far longer on a busy machine.
jest.setTimeout(240_000);

test.each([
  ['english', 'english-super', 'super'],
  ['spanish', 'spanish', 'standard'],
])('%s words with the %s tiles on the %s board', (lexiconId, tileSetId, layoutId) => {
  const lexicon = catalog.findLexicon(lexiconId)!;
  const tileSet = catalog.findTileSet(tileSetId)!;
  const setup = createSetup({ seatCount: 2, tileSet, grid: catalog.findLayout(layoutId)!.grid });
  const words: number[][] = [];
  forEachWord(lexicon, (word) => words.push([...word]));
  let playCount = 0;

  const { result, board } = playGame({ lexicon, setup, tiles: tileSet.tiles }, [7], (situation) => {
    const { view, seat } = situation;
    const rack = view.seats[seat].rack!;
    const { plays } = rankPlays({ lexicon, setup, board: view.board, rack });
    expect(plays.map(({ placements, score }) => playKey(placements, score)).sort()).toEqual(
      bruteForcePlays(setup, view.board, rack, words),
    );
    playCount += plays.length;
    return chooseAction('greedy', situation, { generator, budget: budgetOf(1) });
  });
  expect([result?.reason, playCount > 5000]).toEqual(['out', true]);
  expect(board.filter((tile) => tile !== EMPTY).length).toBeGreaterThan(tileSet.tiles.length - 8);
});
