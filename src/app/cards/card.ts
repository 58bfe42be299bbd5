/** A card between its row and the service. */
import { hash } from 'node:crypto';
import type { Puzzle } from '../../analysis/cards/puzzle';
import type { CardRow, NewCardRow } from '../../store/card-store';
import { unguessableId } from '../players/tokens';
import { progressOf, type CardProgress } from './schedule';

export interface PositionContent extends Puzzle {
  readonly kind: 'position';
  /** Where it came from. The game may have gone since. */
  readonly gameId: string;
  readonly turn: number;
}

/** It holds no words, so its answer follows the list as that is revised. */
export interface AlphagramContent {
  readonly kind: 'alphagram';
  readonly lexicon: string;
  readonly tiles: readonly string[];
}

/** It is stored as it is, so it may only gain optional fields, or kinds. */
export type CardContent = PositionContent | AlphagramContent;

export interface Card extends CardProgress, Pick<CardRow, 'id' | 'dueAt' | 'createdAt'> {
  readonly content: CardContent;
}

/** A position is the same in another copy of its game, and whichever review found it. */
function questionOf(content: CardContent): unknown[] {
  if (content.kind === 'alphagram') return [content.lexicon, content.tiles];
  const { setup, board, rack, score, opponents, bagCount } = content.scenario;
  const { layout, tileSet } = setup;
  const equipment = [layout.cols, layout.letterMultipliers, layout.wordMultipliers, tileSet.letters, tileSet.values];
  return [content.lexicon.id, equipment, board, rack, score, opponents.map((each) => each.score), bagCount];
}

export function newRowOf(content: CardContent): NewCardRow {
  const fingerprint = hash('sha256', JSON.stringify(questionOf(content)), 'base64url');
  return { id: unguessableId(), fingerprint, kind: content.kind, content: JSON.stringify(content) };
}

export function cardOf({ id, content, memory, dueAt, createdAt }: CardRow): Card {
  return { id, content: JSON.parse(content) as CardContent, dueAt, createdAt, ...progressOf(memory) };
}
