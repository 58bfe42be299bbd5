/** The work that runs off the main thread. Inputs and results are plain data; word graphs are shared, not copied. */
import type { Situation } from '../bots/bot';
import { BOTS, type Level } from '../bots/levels';
import { Alphabet } from '../core/alphabet';
import { rackTilesOf } from '../core/board';
import type { JsonText } from '../core/json';
import { subtractTiles, type Tile } from '../core/tiles';
import { MoveGenerator, type SearchPosition } from '../engine/move-generator';
import { spellPlay, type SpelledPlay } from '../formats/notation';
import type { Warning } from '../formats/record';
import { forEachAnagram, type Lexicon } from '../lexicon/lexicon';
import { writeWordList } from '../lexicon/word-list';
import type { Action } from '../rules/actions';
import { scorePlay } from '../rules/scoring';

export interface RankedMove extends SpelledPlay {
  readonly type: 'play';
  readonly score: number;
  readonly leave: string[];
}

export interface MoveAnalysis {
  readonly total: number;
  readonly moves: RankedMove[];
  readonly nextOffset: number | null;
  readonly lexicon: string;
  readonly warnings: Warning[];
}

export interface Range {
  readonly limit: number;
  readonly offset: number;
}

export interface MoveQuery extends SearchPosition, Range {
  readonly warnings: Warning[];
}

export interface AnagramQuery {
  readonly lexicon: Lexicon;
  readonly tiles: readonly Tile[];
  readonly partial: boolean;
  readonly limit: number;
}

export interface AnagramList {
  readonly total: number;
  readonly words: string[];
}

const generator = new MoveGenerator();

export function chooseAction({ level, ...situation }: Situation & { level: Level }): Action {
  return situation.view.outPlayWaits ? { type: 'pass' } : BOTS[level](situation, generator);
}

/** The answer is written as JSON here, since copying and writing 5,000 moves would hold up the main thread. */
export function rankMoves({ limit, offset, warnings, ...position }: MoveQuery): JsonText<MoveAnalysis> {
  const { setup, board, rack } = position;
  const { total, plays } = generator.rank(position, limit, offset);
  const moves = plays.map((play): RankedMove => {
    const { left } = subtractTiles(rack, rackTilesOf(play.placements));
    const spelled = spellPlay(setup, scorePlay(setup, board, play));
    return { type: 'play', score: play.score, ...spelled, leave: Alphabet.of(setup.tileSet).symbols(left) };
  });
  const nextOffset = offset + limit < total ? offset + limit : null;
  return JSON.stringify({ total, moves, nextOffset, lexicon: position.lexicon.id, warnings } satisfies MoveAnalysis);
}

export function findAnagrams({ lexicon, tiles, partial, limit }: AnagramQuery): AnagramList {
  const alphabet = Alphabet.of(lexicon);
  const words: string[] = [];
  let total = 0;
  forEachAnagram(lexicon, tiles, partial, (word) => {
    if (total++ < limit) words.push(alphabet.spell(word));
  });
  return { total, words };
}

export function listWords(lexicon: Lexicon): string {
  return writeWordList(lexicon);
}
