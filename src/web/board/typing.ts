/** Turns keys into tiles. One tile may take several keys, as the Spanish CH does. */
import type { Game } from '../../client/api';
import { BLANK_TILE, letterOfSymbol, lettersOf } from '../../client/tiles';
import { laidTiles, onRack, type Draft, type DraftTile } from './draft';
import { advanced, arrowOf, cursorSquare, layAtArrow, takeBack } from './gestures';

type Table = Pick<Game, 'board' | 'start' | 'tileValues'>;

/** A draft, and the letters that were typed into it but could not be laid. */
export interface Typed {
  readonly draft: Draft;
  /** `after` is how many tiles were down by then. */
  readonly lacking: readonly { readonly letter: string; readonly after: number }[];
  readonly isPastEdge?: boolean;
}

export interface Typing extends Typed {
  /** The keys of the newest tile, which one more may turn into another, and how things stood before them. */
  readonly keys: string;
  readonly before: Typed;
}

/** The tiles that begin with these keys, such as C and CH. */
export function lettersBeginning(game: Table, keys: string): string[] {
  return lettersOf(game).filter((tile) => tile.replace(/\P{L}/gu, '').startsWith(keys.toUpperCase()));
}

/** The letter of the tile set that a key stands for. An accent that the tiles lack is dropped. */
export function letterFor(game: Table, key: string): string | undefined {
  const typed = key.toUpperCase();
  const spellings = [typed, typed.normalize('NFD').replace(/\p{M}/gu, '')];
  // Catalan has no Q but the one in QU.
  return spellings.find((each) => lettersOf(game).includes(each)) ?? lettersBeginning(game, key).at(0);
}

function letterAtArrow(game: Table, draft: Draft): string | undefined {
  const spot = cursorSquare(game, draft);
  const tile = game.board[spot.row][spot.col];
  return tile === null ? undefined : letterOfSymbol(game, tile);
}

/** A letter that is under the arrow already is stepped over. A blank stands in for a letter that the rack lacks. */
function withLetter(game: Table, typed: Typed, letter: string): Typed {
  const { draft, lacking } = typed;
  const { spot, direction } = arrowOf(game, draft);
  if (letterAtArrow(game, draft) === letter) return { ...typed, draft: advanced(game, draft, spot, direction) };
  const isInSet = lettersOf(game).includes(letter);
  const tile = onRack(draft, letter) ?? (isInSet ? onRack(draft, BLANK_TILE) : undefined);
  if (!tile) return { ...typed, lacking: [...lacking, { letter, after: laidTiles(draft).length }] };
  const laid = layAtArrow(game, draft, tile.id, isInSet ? letter : undefined);
  return laid ? { ...typed, draft: laid } : { ...typed, isPastEdge: true };
}

/** `last` is what the key before made, if nothing else has touched the draft since. */
export function typeKey(game: Table, draft: Draft, key: string, last?: Typing): Typing {
  const keys = (last?.keys ?? '') + key;
  for (const long of last?.keys ? lettersBeginning(game, keys) : []) {
    const { before } = last as Typing;
    const typed = withLetter(game, before, long);
    if (typed.lacking.length === before.lacking.length) return { ...typed, keys, before };
  }
  const before = { draft, lacking: last?.lacking ?? [], isPastEdge: last?.isPastEdge };
  return { ...withLetter(game, before, letterFor(game, key) ?? key.toUpperCase()), keys: key, before };
}

/** Backspace undoes the newest letter, laid or not. One that was missing before it is still missing. */
export function untype({ draft, lacking, isPastEdge }: Typed): Typing {
  const undone = (typed: Typed): Typing => ({ ...typed, keys: '', before: typed });
  if (isPastEdge) return undone({ draft, lacking });
  if (lacking.at(-1)?.after === laidTiles(draft).length) return undone({ draft, lacking: lacking.slice(0, -1) });
  return undone({ draft: takeBack(draft), lacking });
}

/** Why the board does not show all that was typed. */
export function complaintAbout({ lacking, isPastEdge }: Typed): string | undefined {
  const names = [...new Set(lacking.map(({ letter }) => letter))].map((letter) =>
    letter === BLANK_TILE ? 'blank' : letter,
  );
  if (names.length > 0) return `There is no ${names.join(' or ')} left on the rack.`;
  return isPastEdge ? 'There is no empty square that way.' : undefined;
}

export interface Picking {
  readonly ids: readonly number[];
  /** As in `Typing`. */
  readonly keys: string;
  readonly before: readonly number[];
}

/** Adds the tile that a key names to those that are picked from a rack. */
export function pickByKey(
  game: Table,
  rack: readonly DraftTile[],
  ids: readonly number[],
  key: string,
  last?: Picking,
): Picking {
  const pick = (letters: readonly string[], keys: string, before: readonly number[]): Picking | undefined => {
    const free = rack.filter(({ id }) => !before.includes(id));
    const match = letters.flatMap((letter) => free.filter(({ tile }) => tile === letter)).at(0);
    return match && { ids: [...before, match.id], keys, before };
  };
  const long = last && pick(lettersBeginning(game, last.keys + key), last.keys + key, last.before);
  const letters = [letterFor(game, key) ?? key, ...lettersBeginning(game, key)];
  return long ?? pick(letters, key, ids) ?? { ids, keys: key, before: ids };
}
