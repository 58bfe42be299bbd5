import type { PositionContent } from '../app/cards/card';
import type { ListedCard } from '../app/cards/card-service';
import { Alphabet } from '../core/alphabet';
import { cellOf, startCellOf } from '../core/layout';
import { rowMultipliersOf } from '../rules/variants';
import { presentBoard, presentLayout, presentUnseen, presentValues } from './presenters';
import type * as api from './schemas/cards';

function presentView({ scenario, lastPlay, wordStarts, canExchange }: PositionContent): api.CardView {
  const { setup, board, rack, score, opponents, bagCount, unseen } = scenario;
  const { variant, layout, tileSet, rackSize } = setup;
  const alphabet = Alphabet.of(tileSet);
  return {
    variant,
    layout: presentLayout(layout),
    start: startCellOf(layout) ?? null,
    multipliers: rowMultipliersOf(setup),
    board: presentBoard(alphabet, layout, board),
    lastPlay: lastPlay.length > 0 ? { tiles: lastPlay.map((square) => cellOf(layout, square)) } : null,
    wordStarts,
    tileValues: presentValues(tileSet),
    rackSize,
    rack: alphabet.symbols(rack),
    score,
    opponents: opponents.map((each) => ({ ...each, known: alphabet.symbols(each.known) })),
    bagCount,
    unseen: presentUnseen(alphabet, unseen),
    canExchange,
  };
}

/** It copies by name, since a card's content holds its answer too. */
export function presentCard(card: ListedCard): api.Card {
  const { id, content, state, answerCount, lapses, wordCount } = card;
  const [dueAt, createdAt] = [card.dueAt, card.createdAt].map((time) => new Date(time).toISOString());
  const facts = { id, kind: content.kind, state, answerCount, lapses, dueAt, createdAt };
  if (content.kind === 'alphagram') {
    const { lexicon, tiles } = content;
    const alphagram = tiles.map((tile) => (tile.length > 1 ? `[${tile}]` : tile)).join('');
    return { ...facts, lexicon, alphagram, tiles: [...tiles], wordCount };
  }
  const { lexicon, gameId, turn, position } = content;
  return { ...facts, lexicon: lexicon.id, game: gameId, turn, position, view: presentView(content) };
}
