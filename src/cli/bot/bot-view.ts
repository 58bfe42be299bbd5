/** Turns a game, as the API shows it to a seat, back into what the engine works on. */
import type { BotView } from '../../bots/bot';
import type { Game, Turn } from '../../client/api';
import { lettersOf } from '../../client/tiles';
import { Alphabet } from '../../core/alphabet';
import { EMPTY, strideOf, type Board } from '../../core/board';
import { layoutFromGrid, squareAt, stripLayout, type Layout } from '../../core/layout';
import { countTiles, type Tile, type TileSet } from '../../core/tiles';
import { withBuiltInLeaves } from '../../lexicon/leave-file';
import type { Lexicon } from '../../lexicon/lexicon';
import { compileWordList } from '../../lexicon/word-list';
import { withMissingRules, type Rules } from '../../rules/presets';
import type { GameView, TurnView } from '../../rules/state/view';

export function tileSetOf(game: Game): TileSet {
  const letters = lettersOf(game);
  return { id: game.tileSet, letters, values: letters.map((symbol) => game.tileValues[symbol]) };
}

export function lexiconFrom(wordList: string, game: Game): Lexicon {
  return withBuiltInLeaves(compileWordList(game.lexicon, wordList, tileSetOf(game)).lexicon);
}

function playOn(layout: Layout, board: Board, turn: Turn): TurnView {
  const { number, seat, type, score, total, tiles = [], words = [], bingo = false } = turn;
  const placements = tiles.map((cell) => ({ square: squareAt(layout, cell), tile: board[squareAt(layout, cell)] }));
  const scoredWords = words.map(({ direction, length, score: wordScore, ...cell }) => {
    const square = squareAt(layout, cell);
    const letters = Array.from({ length }, (_, place) => board[square + place * strideOf(layout, direction)]);
    return { square, direction, tiles: letters, score: wordScore };
  });
  return { number, seat, type, score, total, play: { placements, words: scoredWords, score, bingo } };
}

export function botViewOf(game: Game, seat: number, lexicon: Lexicon): BotView {
  const { variant, rackSize, multipliers, status, toMove, bagCount, result } = game;
  const tileSet = tileSetOf(game);
  const tileOf = (symbol: string | null): Tile => Alphabet.of(tileSet).tile(symbol ?? '') ?? EMPTY;
  const layout = multipliers ? stripLayout(multipliers) : layoutFromGrid(game.layout, game.start ?? undefined);
  const board = game.board.flat().map(tileOf);
  const seatCount = game.seats.length;
  const unseen = countTiles([]);
  for (const [symbol, count] of Object.entries(game.unseen ?? {})) unseen[tileOf(symbol)] = count;
  const view: GameView = {
    setup: { variant, seatCount, rackSize, tileSet, layout, rules: withMissingRules(game.rules as Rules, seatCount) },
    status,
    board,
    seats: game.seats.map(({ score, out, lastScore, rackCount, rack, turnsToLose, clockMs }) => {
      return { score, out, lastScore, rackCount, rack: rack?.map(tileOf) ?? null, named: null, turnsToLose, clockMs };
    }),
    toMove,
    bagCount,
    unseen,
    lastPlay: game.lastPlay && playOn(layout, board, game.lastPlay),
    passesInARow: game.passesInARow,
    scorelessInARow: game.scorelessInARow,
    challengeable: game.challengeable,
    failedChallenger: game.failedChallenger,
    // No level looks further back than the newest play.
    failedChallenges: [],
    outPlayWaits: game.outPlayWaits,
    result,
  };
  return { lexicon, view, seat };
}
