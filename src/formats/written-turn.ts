/** A turn in the words of a record: what a GCG line says, and what JSON keeps of it. */
import { Alphabet, BLANK_SYMBOL } from '../core/alphabet';
import { strideOf } from '../core/board';
import { MAX_RACK_SIZE, MAX_SEATS } from '../core/limits';
import { letterOf, type Tile } from '../core/tiles';
import type { RecordedTurn } from '../records/recorded-turn';
import { isRackBonus } from '../rules/ending';
import type { Setup } from '../rules/setup';
import type { ResignReason, ScoredPlay } from '../rules/state/events';
import { knownRack, type Turn } from '../rules/state/state';
import { invalidPosition } from '../util/refusal';
import { hasCapital, plural, quoted } from '../util/text';
import { parseTiles, parseWordPlay, PLAYED_THROUGH, spellRun } from './notation';

export interface WrittenTurn {
  seat: number;
  type: RecordedTurn['type'];
  /** Empty where it is unknown, and for the seat that gains an `end-rack`. */
  rack?: string;
  at?: string;
  /** With a dot for each tile that was on the board. */
  word?: string;
  /** Those exchanged, or counted. */
  tiles?: string;
  /** For an exchange of tiles that are not named. */
  count?: number;
  reason?: ResignReason;
  score: number;
  total?: number;
  notes?: string[];
  pragmas?: string[];
}

export function readRack({ tileSet }: Setup, text: string, most = MAX_RACK_SIZE): Tile[] {
  const rack = parseTiles(`The rack ${quoted(text)}`, tileSet, text);
  if (rack.length > most) throw invalidPosition(`The rack ${quoted(text)} has ${plural(rack.length, 'tile')}.`);
  return rack;
}

/** The word has no capital, and more letters than the rack has blanks. */
function isCaseInDoubt(word: string, rack: string): boolean {
  return !hasCapital(word) && rack !== '' && word.replace(/\P{L}/gu, '').length >= rack.split(BLANK_SYMBOL).length;
}

/** Lower case is a blank, but someone may have typed a whole record in it. */
function withCapitals(word: string, rack = ''): string {
  if (!isCaseInDoubt(word, rack)) return word;
  if (!rack.includes(BLANK_SYMBOL)) return word.toUpperCase();
  throw invalidPosition(`${quoted(word)} does not show which letters are blanks. Write the others in capitals.`);
}

export function readTurn(setup: Setup, written: WrittenTurn): RecordedTurn {
  const { seat, type, score, total, notes, pragmas, at = '', word = '', tiles: tileText = '' } = written;
  if (seat >= setup.seatCount) throw invalidPosition('There is no such seat.');
  const rack = written.rack === undefined ? undefined : readRack(setup, written.rack);
  const common = { seat, rack, score, total, notes, pragmas };
  switch (type) {
    case 'play': {
      const typed = { at, word: withCapitals(word, written.rack) };
      return { ...common, type, request: parseWordPlay(setup.tileSet, typed, { caseCounts: true, as: 'word' }) };
    }
    case 'exchange': {
      const tiles = readRack(setup, tileText);
      const count = tiles.length || (written.count ?? 0);
      return count === 0 ? { ...common, type: 'pass' } : { ...common, type, tiles, count };
    }
    case 'end-rack':
      return { ...common, type, tiles: readRack(setup, tileText, MAX_SEATS * MAX_RACK_SIZE) };
    case 'resign':
      return { ...common, type, reason: written.reason };
    default:
      return { ...common, type };
  }
}

/** With a dot for each tile that was on the board, unless that would leave blanks that a wrong rack does not explain. */
function writeWord({ layout, tileSet }: Setup, { words: [main], placements }: ScoredPlay, rack: string): string {
  const alphabet = Alphabet.of(tileSet);
  const isPlaced = (place: number): boolean =>
    placements.some(({ square }) => square === main.square + place * strideOf(layout, main.direction));
  const runs: Tile[][] = [[]];
  main.tiles.forEach((tile, place) => (isPlaced(place) ? runs[runs.length - 1].push(tile) : runs.push([])));
  const dotted = runs.map((run) => alphabet.spellWord(run)).join(PLAYED_THROUGH);
  if (!isCaseInDoubt(dotted, rack)) return dotted;
  return alphabet.spellWord(main.tiles.map((tile, place) => (isPlaced(place) ? tile : letterOf(tile))));
}

function detailsOf(setup: Setup, turn: Turn): Pick<WrittenTurn, 'type'> & Partial<WrittenTurn> {
  const { event } = turn;
  const alphabet = Alphabet.of(setup.tileSet);
  switch (event.type) {
    case 'play':
      return {
        type: event.type,
        at: spellRun(setup, event.words[0]).at,
        word: writeWord(setup, event, alphabet.spell(knownRack(turn))),
      };
    case 'exchange':
      if (event.recorded?.countOnly) return { type: event.type, count: event.returned.length };
      return { type: event.type, tiles: alphabet.spell(event.returned) };
    case 'end-rack': {
      const tiles = alphabet.spell(event.counted);
      return { type: event.type, rack: isRackBonus(turn) ? '' : tiles, tiles };
    }
    case 'resign':
      return { type: event.type, reason: event.reason };
    case 'forfeit':
    case 'challenge-lost':
      return { type: 'pass' };
    default:
      return { type: event.type };
  }
}

export function writeTurn(setup: Setup, turn: Turn): WrittenTurn {
  const { seat, score, recorded } = turn.event;
  const { type, ...details } = detailsOf(setup, turn);
  const rack = Alphabet.of(setup.tileSet).spell(knownRack(turn));
  const [notes, pragmas] = [recorded?.notes?.slice(), recorded?.pragmas?.slice()];
  return { seat, type, rack, ...details, score, total: turn.total, notes, pragmas };
}
