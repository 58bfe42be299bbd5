/** What every file format reads into and writes from. */
import type { Catalog } from '../catalog/catalog';
import { MAX_NAME_LENGTH } from '../core/limits';
import type { Distribution } from '../core/tiles';
import type { Lexicon, LexiconRef } from '../lexicon/lexicon';
import type { Preset } from '../rules/options';
import type { Outcome } from '../rules/state/replay';
import { plural, quoted, shortened } from '../util/text';

export interface RecordedSeat {
  readonly kind: 'human' | 'computer';
  readonly name?: string;
  readonly level?: string;
}

export type GameMode = 'human-vs-computer' | 'human' | 'computer';

export const SEATS_BY_MODE: Readonly<Record<GameMode, readonly RecordedSeat[]>> = {
  'human-vs-computer': [{ kind: 'human' }, { kind: 'computer' }],
  human: [{ kind: 'human' }],
  computer: [{ kind: 'computer' }],
};

/** What a GCG file says above its first turn, which is kept for its export. A CGP line's unknown `lex` is kept so too. */
export interface GcgHeader {
  readonly nicknames: readonly string[];
  readonly pragmas: readonly string[];
}

export interface GameRecord extends Outcome {
  readonly lexicon: LexiconRef;
  readonly seats: readonly RecordedSeat[];
  readonly seed?: number;
  readonly autoplay?: boolean;
  /** It keeps the score of a game on a real board. */
  readonly manual?: boolean;
  readonly comments: readonly string[];
  readonly heading?: GcgHeader;
  /** For writing GCG: what a review says of each turn, by its number. These replace the notes of any earlier review. */
  readonly reviewNotes?: ReadonlyMap<number, string>;
}

export interface Warning {
  readonly code: string;
  readonly message: string;
  readonly line?: number;
  readonly turn?: number;
}

export interface ReadOptions {
  readonly catalog: Catalog;
  /** Beats the lexicon that the file names. */
  readonly lexicon?: Lexicon;
  /** Beats the tile set that a GCG or CGP file names. */
  readonly tileSet?: Distribution;
  /** For a file that holds no rules. */
  readonly preset?: Preset;
  /** Longer names are shortened. */
  readonly maxNameLength?: number;
}

export interface ReadResult {
  readonly record: GameRecord;
  readonly warnings: Warning[];
}

export function randomTileWarnings(count: number): Warning[] {
  const message = `The racks were filled with ${plural(count, 'tile')} that the file does not name, drawn at random.`;
  return count > 0 ? [{ code: 'random-tiles', message }] : [];
}

export function withShortNames({ record, warnings }: ReadResult, maxLength = MAX_NAME_LENGTH): ReadResult {
  const added: Warning[] = [];
  const seats = record.seats.map((seat, index) => {
    if (seat.name === undefined || Array.from(seat.name).length <= maxLength) return seat;
    const name = shortened(seat.name.trim(), maxLength);
    const message = `A name has at most ${plural(maxLength, 'character')}, so player ${index + 1}'s is cut to ${quoted(name)}.`;
    added.push({ code: 'name-shortened', message });
    return { ...seat, name };
  });
  return { record: { ...record, seats }, warnings: [...warnings, ...added] };
}

/** All the free text that came with a game's file. */
export function freeTextOf({ comments, heading, state }: Pick<GameRecord, 'comments' | 'heading' | 'state'>): string[] {
  const onTurns = state.turns.flatMap(({ event: { recorded } }) =>
    recorded ? [...(recorded.notes ?? []), ...(recorded.pragmas ?? [])] : [],
  );
  return [...comments, ...(heading?.pragmas ?? []), ...onTurns];
}
