import type { Catalog } from '../../catalog/catalog';
import { Alphabet } from '../../core/alphabet';
import { isBoardEmpty } from '../../core/board';
import { MAX_NAME_LENGTH } from '../../core/limits';
import { impliedResult } from '../../rules/ending';
import { isMove } from '../../rules/state/events';
import { openingOf } from '../../rules/state/replay';
import { allTiles, knownRack, type GameState, type Turn } from '../../rules/state/state';
import { variantOf } from '../../rules/variants';
import { notRepresentable } from '../../util/refusal';
import { oneLine, toNfc } from '../../util/text';
import type { GameRecord } from '../game-record';
import { nameSetup } from '../named-setup';
import { writeTurn } from '../written-turn';
import { UNKNOWN_RACK, writeEvent, writeRackField } from './event-line';
import { isRegeneratedOnExport, isSetting, SETUP_PRAGMAS, splitPragma } from './pragmas';
import { endingNote, readResultNote, resignationNote } from './result-notes';

/** The tiles were dealt onto an empty board, a whole rack to each seat in turn. */
function isFreshDeal({ setup, board, seats, bag, scorelessInARow }: GameState): boolean {
  const isDealt = seats.every(
    ({ rack }, seat) =>
      rack.length === setup.rackSize || (seat === seats.length - 1 && rack.length > 0 && bag.length === 0),
  );
  return isDealt && isBoardEmpty(board) && scorelessInARow === 0 && seats.every(({ score }) => score === 0);
}

function spaced(text: string, space: string): string {
  return toNfc(oneLine(text)).replace(/\s+/g, space);
}

/** Each is one field with no colon, and unlike the others whatever its case. */
function nicknamesOf(names: readonly string[], given: readonly string[] = []): string[] {
  const nicknames: string[] = [];
  names.forEach((name, seat) => {
    const wanted = spaced(given.at(seat) ?? '', '_') || spaced(name, '_');
    let nickname = Array.from(wanted.replaceAll(':', '_'))
      .slice(0, MAX_NAME_LENGTH - names.length)
      .join('');
    while (nicknames.some((other) => other.toLowerCase() === nickname.toLowerCase())) nickname += String(seat + 1);
    nicknames.push(nickname);
  });
  return nicknames;
}

/** A note that reads like one of our own is put in parentheses. */
function noteLine(text: string): string {
  const note = oneLine(text);
  return `#note ${readResultNote(note) ? `(${note})` : note}`.trimEnd();
}

/** Pragmas may have come by way of JSON, so one that would change the game is left out. */
function pragmaLines(pragmas: readonly string[] = []): string[] {
  return pragmas.map(oneLine).flatMap((pragma) => {
    const { name, value } = splitPragma(pragma);
    if (!pragma.startsWith('#') || name === '-' || isRegeneratedOnExport(name)) return [];
    return name === 'note' ? noteLine(value) : pragma;
  });
}

function headingLines({ lexicon, heading }: GameRecord, opening: GameState, catalog: Catalog): string[] {
  const kept = pragmaLines(heading?.pragmas);
  const names = nameSetup(catalog, lexicon.id, opening.setup, allTiles(opening));
  const lineFor = (part: keyof typeof names): string[] => {
    const isKept = kept.some((pragma) => splitPragma(pragma).name === SETUP_PRAGMAS[part]);
    return names[part] === undefined || isKept ? [] : [`#${SETUP_PRAGMAS[part]} ${oneLine(names[part])}`];
  };
  return [...lineFor('lexicon'), ...lineFor('layout'), ...lineFor('tileSet'), ...kept, ...lineFor('extras')];
}

/** A withdrawal must come straight after its play, though a lost turn or a resignation came between them here. */
function inRecordOrder(turns: readonly Turn[]): Turn[] {
  const ordered: Turn[] = [];
  for (const turn of turns) {
    if (turn.event.type !== 'withdrawn') ordered.push(turn);
    else {
      const play = ordered.findLastIndex(({ event }) => event.type === 'play');
      ordered.splice(play + 1, 0, { ...turn, rackBefore: knownRack(ordered[play]) });
    }
  }
  return ordered;
}

function turnLines({ setup }: GameState, turn: Turn, nicknames: readonly string[]): string[] {
  const written = writeTurn(setup, turn);
  const { seat, type, notes = [], pragmas } = written;
  const holdsTiles = turn.event.recorded?.rackComplete === false;
  const line =
    type === 'resign' ? `#note ${resignationNote(written)}` : `>${nicknames[seat]}: ${writeEvent(written, holdsTiles)}`;
  return [
    line,
    ...notes.map(noteLine).filter((note) => note !== '#note'),
    ...pragmaLines(pragmas).filter((pragma) => !isSetting(splitPragma(pragma).name)),
  ];
}

/** The racks of a game in play, or the result if the lines above would not give it. */
function endingLines(state: GameState): string[] {
  const { setup, seats, result, turns, toMove } = state;
  if (!result) {
    const racks = seats.map(({ rack, named }) => writeRackField(Alphabet.of(setup.tileSet).spell(named ?? rack)));
    const lineOf = (seat: number): string => `#rack${seat + 1} ${racks[seat] || UNKNOWN_RACK}`;
    // Before any move, the first of these lines says who starts.
    const written = [...racks.keys()].filter((seat) => racks[seat] !== '');
    const isClear = turns.some(({ event }) => isMove(event)) || toMove === (written.at(0) ?? 0);
    return (isClear ? written : [toMove, ...written.filter((seat) => seat !== toMove)]).map(lineOf);
  }
  const shown = impliedResult({ ...state, setup: { ...setup, rules: { ...setup.rules, tieBreak: 'none' } } });
  const isPlain =
    shown && turns.some(({ event }) => event.type === 'end-rack') && endingNote(shown) === endingNote(result);
  return isPlain ? [] : [`#note ${endingNote(result)}`];
}

export function writeGcgFile(record: GameRecord, catalog: Catalog): string {
  const { state, seats, heading } = record;
  const opening = openingOf(record);
  if (!variantOf(state.setup).fitsCommonFormats) throw notRepresentable('A GCG record', `a ${state.setup.variant}`);
  if (!isFreshDeal(opening)) throw notRepresentable('A GCG record', 'a game that began from a position');
  const names = seats.map(({ name }, seat) => spaced(name ?? '', ' ') || `Player ${seat + 1}`);
  const nicknames = nicknamesOf(names, heading?.nicknames);
  return [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => `#player${seat + 1} ${nicknames[seat]} ${name}`),
    ...headingLines(record, opening, catalog),
    ...inRecordOrder(state.turns).flatMap((turn) => turnLines(state, turn, nicknames)),
    ...endingLines(state),
    '',
  ].join('\n');
}
