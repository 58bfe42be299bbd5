/** The pre-endgame by every move on every order of the unseen tiles, to check the solver against. */
import { rackTilesOf, withTiles } from '../../src/core/board';
import { subtractTiles, totalValue, type Tile } from '../../src/core/tiles';
import { setLeaveValues } from '../../src/engine/equity/equity';
import type { Move, SearchPosition } from '../../src/engine/movegen/move-generator';
import { maxExchangeSize } from '../../src/rules/moves/actions';
import { plainNegamax } from './plain-endgame';
import { generator } from './search';

/** What the mover knows. Only scoreless turns end the game, and an exchange needs a bag of one tile, which has one order. */
export interface MoverView extends SearchPosition {
  readonly unseen: readonly Tile[];
  readonly bagCount: number;
  readonly lead: number;
  readonly scorelessToEnd: number;
}

const sorted = (tiles: readonly Tile[]) => tiles.toSorted((a, b) => a - b);

function bagsOf(tiles: readonly Tile[], count: number): Tile[][] {
  if (count === 0) return [[]];
  return tiles.flatMap((tile, index) => bagsOf(tiles.toSpliced(index, 1), count - 1).map((rest) => [tile, ...rest]));
}

/** Of two equal moves a side makes the earlier, and here that can matter, so the order is the solver's. */
export function plainMoves(view: MoverView): Move[] {
  generator.load(view);
  setLeaveValues(view.lexicon, view.setup, generator.rack, view.bagCount, 0);
  const plays = generator.all(Infinity).moves.ranked();
  const exchanges = generator.exchanges(Infinity, maxExchangeSize(view.setup, view.bagCount));
  return [...plays, generator.pass(), ...exchanges].map((move) => generator.unpack(move));
}

export function plainPreEndgame() {
  const answers = new Map<string, unknown>();

  function once<T>(question: unknown[], answer: () => T): T {
    const key = question.join(' ');
    if (!answers.has(key)) answers.set(key, answer());
    return answers.get(key) as T;
  }

  function choose(view: MoverView): Move {
    return once(['choice', view.board, view.rack, view.unseen, view.lead, view.scorelessToEnd], () => {
      const values = plainMoves(view).map((move) => ({ move, ...valueOf(view, move) }));
      return values.sort((a, b) => b.winProbability - a.winProbability || b.meanSpread - a.meanSpread)[0].move;
    });
  }

  function spreadOf(view: MoverView, move: Move, bag: readonly Tile[]): number {
    const { setup } = view;
    const opponentRack = subtractTiles(view.unseen, bag).left;
    const placements = move.type === 'play' ? move.placements : [];
    const returned = move.type === 'exchange' ? move.tiles : [];
    const spent = [...rackTilesOf(placements), ...returned];
    const rack = [...subtractTiles(view.rack, spent).left, ...bag.slice(0, spent.length)];
    const left = [...bag.slice(spent.length), ...returned];
    if (move.type !== 'play' && view.scorelessToEnd === 1) {
      return totalValue(setup.tileSet, opponentRack) - totalValue(setup.tileSet, rack);
    }
    const next = {
      ...view,
      board: withTiles(view.board, placements),
      rack: sorted(opponentRack),
      unseen: sorted([...rack, ...left]),
      bagCount: left.length,
      lead: 0 - view.lead - move.score,
      scorelessToEnd: move.type === 'play' ? setup.rules.scorelessLimit : view.scorelessToEnd - 1,
    };
    if (left.length > 0) return move.score - spreadOf(next, choose(next), left);
    const endgame = { ...next, opponentRack: next.unseen, passesToEnd: 2 };
    return move.score - once(['endgame', next.board, next.rack, next.unseen], () => plainNegamax(endgame));
  }

  function valueOf(view: MoverView, move: Move) {
    const spreads = bagsOf(view.unseen, view.bagCount).map((bag) => spreadOf(view, move, bag));
    const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
    return {
      winProbability: mean(spreads.map((spread) => (1 + Math.sign(view.lead + spread)) / 2)),
      meanSpread: mean(spreads),
    };
  }

  return valueOf;
}
