/** A whole game as JSON. Saved files outlive the server that wrote them, so whatever was valid stays valid. */
import { z } from 'zod';
import {
  MAX_BAG_SIZE,
  MAX_BOARD_SIDE,
  MAX_COMMENT_LINES,
  MAX_FILE_TURNS,
  MAX_NAME_LENGTH,
  MAX_RACK_SIZE,
  MAX_SCORE,
  MAX_SEATS,
  MAX_STRIP_LENGTH,
} from '../../core/limits';
import { MAX_LETTERS } from '../../core/tiles';
import { RULES_SCHEMA } from '../../rules/presets';
import { END_REASONS, RESIGN_REASONS } from '../../rules/state/events';
import { VARIANT_NAMES } from '../../rules/variants';
import { nameError } from '../../util/text';

export const FORMAT_NAME = 'scrabble-server';
export const FORMAT_VERSION = 1;
export const EMPTY_SQUARE = '.';

/** Checks the length first, so that a huge list of wrong items is refused at once. */
function list<Item extends z.ZodType>(item: Item, most: number): z.ZodType<z.output<Item>[]> {
  return z
    .array(z.unknown())
    .max(most)
    .pipe(z.array(item) as z.ZodType<z.output<Item>[], unknown[]>);
}

const tileValues = z
  .record(z.string(), z.unknown())
  .refine((values) => Object.keys(values).length <= MAX_LETTERS + 1, 'expected one value for each tile at most')
  .pipe(z.record(z.string(), z.number()));

/** Long enough for a full bag of bracketed tiles. */
const tileText = z.string().max(8 * MAX_BAG_SIZE);

const seatNumber = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);

const seat = z.strictObject({
  kind: z.enum(['human', 'computer']),
  name: z
    .string()
    .refine((name) => !nameError(name, MAX_NAME_LENGTH), 'expected a short name with no control characters')
    .optional(),
  level: z.string().optional(),
});

const score = z.int().min(-MAX_SCORE).max(MAX_SCORE);
const lines = list(z.string(), MAX_COMMENT_LINES);

const racksAndBag = z.strictObject({
  racks: list(tileText, MAX_SEATS),
  named: list(tileText.nullable(), MAX_SEATS).optional(),
  bag: tileText,
  toMove: seatNumber,
});

const opening = racksAndBag.extend({
  board: list(tileText, MAX_BOARD_SIDE),
  scores: list(score, MAX_SEATS),
  scorelessTurns: z.int().min(0).max(MAX_SCORE).optional(),
});

const ADJUSTMENTS = ['challenge-bonus', 'challenge-penalty', 'time-penalty', 'end-rack'] as const;

const recordedTurn = z.strictObject({
  seat: seatNumber,
  type: z.enum(['play', 'exchange', 'pass', 'withdrawn', 'resign', ...ADJUSTMENTS]),
  rack: tileText.optional(),
  at: tileText.optional(),
  word: tileText.optional(),
  tiles: tileText.optional(),
  count: z.int().min(1).optional(),
  reason: z.enum(RESIGN_REASONS).optional(),
  // A play's challenger failed, and a withdrawal's succeeded.
  challenger: seatNumber.optional(),
  challenged: list(tileText, MAX_RACK_SIZE + 1).optional(),
  // A withdrawal scores the difference of two totals.
  score: z
    .int()
    .min(-2 * MAX_SCORE)
    .max(2 * MAX_SCORE),
  total: score.optional(),
  notes: lines.optional(),
  pragmas: lines.optional(),
});

/** The turns that were played elsewhere, which come before the rest, and how they leave the game. */
const record = racksAndBag.extend({
  turns: list(recordedTurn, MAX_FILE_TURNS),
  result: z.strictObject({ reason: z.enum(END_REASONS), winners: list(seatNumber, MAX_SEATS) }).optional(),
});

/** `bag` is its order before the turn, given where the turns so far do not settle it. `ms` is the time since the last. */
const turnBase = { seat: seatNumber, score: z.int(), bag: tileText.optional(), ms: z.int().min(0).optional() };

const turn = z.discriminatedUnion('type', [
  z.strictObject({ ...turnBase, type: z.enum(['play', 'forfeit']), at: z.string(), word: tileText }),
  z.strictObject({ ...turnBase, type: z.literal('exchange'), tiles: tileText }),
  z.strictObject({ ...turnBase, type: z.literal('withdrawn'), challenger: seatNumber }),
  // Not a turn of the history, but the reason for any that follow from it.
  z.strictObject({
    ...turnBase,
    type: z.literal('challenge-failed'),
    score: z.literal(0),
    words: list(tileText, MAX_RACK_SIZE + 1).optional(),
  }),
  z.strictObject({ ...turnBase, type: z.enum(['pass', 'resign', 'challenge-lost', ...ADJUSTMENTS]) }),
]);

export const gameSchema = z.strictObject({
  format: z.literal(FORMAT_NAME),
  version: z.literal(FORMAT_VERSION, `expected ${FORMAT_VERSION}; a later version needs a newer scrabble-server`),
  variant: z.enum(VARIANT_NAMES),
  lexicon: z.strictObject({ id: z.string(), revision: z.string().optional() }),
  tileSet: z.string(),
  tileValues,
  rackSize: z.number(),
  layout: list(tileText, MAX_BOARD_SIDE).optional(),
  start: z.strictObject({ row: z.number(), col: z.number() }).optional(),
  multipliers: list(z.number(), MAX_STRIP_LENGTH).optional(),
  rules: RULES_SCHEMA.partial(),
  seats: list(seat, MAX_SEATS),
  seed: z.int().optional(),
  autoplay: z.boolean().optional(),
  manual: z.boolean().optional(),
  comments: lines.optional(),
  heading: z
    .strictObject({ nicknames: list(z.string().max(2 * MAX_NAME_LENGTH), MAX_SEATS), pragmas: lines })
    .optional(),
  opening,
  record: record.optional(),
  turns: list(turn, MAX_FILE_TURNS),
  bag: tileText.optional(),
  // `ms` is the time between the last turn and a ruling.
  result: z.strictObject({ reason: z.string(), winners: list(seatNumber, MAX_SEATS), ms: turnBase.ms }).nullable(),
});

export type JsonGame = z.infer<typeof gameSchema>;
export type JsonTurn = z.infer<typeof turn>;
export type JsonRacksAndBag = z.infer<typeof racksAndBag>;
export type JsonRecord = z.infer<typeof record>;
