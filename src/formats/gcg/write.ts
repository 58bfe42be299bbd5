import type { Catalog } from '../../catalog/catalog';
import { Alphabet } from '../../core/alphabet';
import { isBoardEmpty, rackTilesOf } from '../../core/board';
import { subtractTiles, type Tile } from '../../core/tiles';
import { impliedResult } from '../../rules/ending';
import { isMove } from '../../rules/state/events';
import { openingOf } from '../../rules/state/replay';
import { knownRack, type GameState, type Turn } from '../../rules/state/state';
import { variantOf } from '../../rules/variants';
import { notRepresentable } from '../../util/refusal';
import type { GameRecord } from '../game-record';
import { writeTurn } from '../written-turn';
import { UNKNOWN_RACK, writeEvent, writeRackField } from './event-line';
import { ownNoteLine, pragmaLines, type TextPlace } from './free-text';
import { writeOwnNote } from './own-notes';
import { portableTurns, type ExportedTurn, type TurnGroup } from './portable-turns';
import { withReviewNote } from './review-notes';
import { headingLines, playersOf } from './write-heading';

/** The tiles were dealt onto an empty board, a whole rack to each seat in turn. */
function isFreshDeal({ setup, board, seats, bag, scorelessInARow }: GameState): boolean {
  const isDealt = seats.every(
    ({ rack }, seat) =>
      rack.length === setup.rackSize || (seat === seats.length - 1 && rack.length > 0 && bag.length === 0),
  );
  return isDealt && isBoardEmpty(board) && scorelessInARow === 0 && seats.every(({ score }) => score === 0);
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

/** Other programs refuse or misread a move with no rack, so one that is not known is written as that. */
function exportedTurn({ state, reviewNotes }: GameRecord, turn: Turn): ExportedTurn {
  const written = writeTurn(state.setup, turn);
  if (reviewNotes) written.notes = withReviewNote(written.notes, reviewNotes.get(turn.number));
  const needsRack = turn.event.recorded?.rackComplete === false && !['end-rack', 'time-penalty'].includes(written.type);
  return { ...written, rack: writeRackField(written.rack ?? '') || (needsRack ? UNKNOWN_RACK : '') };
}

function annotationLines({ notes = [], pragmas = [] }: ExportedTurn, place: TextPlace): string[] {
  return pragmaLines([...notes.map((note) => `#note ${note}`), ...pragmas], place);
}

/** One note holds the actual turns. It breaks off only where one of them has notes of its own. */
function replacementLines({ shown, actual = [] }: TurnGroup): string[] {
  const lines: string[] = [];
  let start = 0;
  actual.forEach((turn, index) => {
    const annotations = annotationLines(turn, 'turns');
    if (annotations.length === 0 && index < actual.length - 1) return;
    const turns = actual.slice(start, index + 1).map((each) => ({ seat: each.seat, text: writeEvent(each) }));
    const count = start === 0 ? shown.length : 0;
    lines.push(ownNoteLine({ kind: 'replacement', count, turns }, 'turns'), ...annotations);
    start = index + 1;
  });
  return lines;
}

/** What the file tells of each rack at its end. Once a seat has left or the game is over, that is only what it kept. */
function lastRacksOf({ setup, seats, turns, result }: GameState): string[] {
  const keptBy = (seat: number): readonly Tile[] => {
    const last = turns.findLast(({ event }) => event.seat === seat && isMove(event));
    return last?.event.type === 'play' ? subtractTiles(knownRack(last), rackTilesOf(last.event.placements)).left : [];
  };
  const racks = seats.map(({ rack, named, out }, seat) => (result || out ? keptBy(seat) : (named ?? rack)));
  return racks.map((rack) => writeRackField(Alphabet.of(setup.tileSet).spell(rack)));
}

/** The racks of a game in play. MAGPIE takes only the mover's, and nothing after it. */
function rackLines({ seats, turns, toMove }: GameState, racks: readonly string[], place: TextPlace): string[] {
  const others = racks.flatMap((rack, seat) =>
    rack === '' || seat === toMove || seats[seat].out ? [] : ownNoteLine({ kind: 'rack', seat, rack }, place),
  );
  // Before any move, this line also says who starts.
  const isNeeded = racks[toMove] !== '' || (toMove !== 0 && !turns.some(({ event }) => isMove(event)));
  return isNeeded ? [...others, `#rack${toMove + 1} ${racks[toMove] || UNKNOWN_RACK}`] : others;
}

/** The racks of a game in play, or the result if the lines above would not give it. */
function endingLines(state: GameState, lastRacks: readonly string[], place: TextPlace): string[] {
  const { setup, result, turns } = state;
  if (!result) return rackLines(state, lastRacks, place);
  const implied = impliedResult({ ...state, setup: { ...setup, rules: { ...setup.rules, tieBreak: 'none' } } });
  const ending = { kind: 'ending', result } as const;
  const isImplied = implied && writeOwnNote({ ...ending, result: implied }) === writeOwnNote(ending);
  return isImplied && turns.some(({ event }) => event.type === 'end-rack') ? [] : [ownNoteLine(ending, place)];
}

function gameLines(record: GameRecord, nicknames: readonly string[]): string[] {
  const { state } = record;
  const turns = inRecordOrder(state.turns).map((turn) => exportedTurn(record, turn));
  const lastRacks = lastRacksOf(state);
  const lines: string[] = [];
  let place: TextPlace = 'heading';
  for (const group of portableTurns(turns, lastRacks)) {
    for (const turn of group.shown) {
      const { type, seat, reason } = turn;
      if (type === 'resign') lines.push(ownNoteLine({ kind: 'resignation', seat, reason }, place));
      else {
        lines.push(`>${nicknames[seat]}: ${writeEvent(turn)}`);
        place = 'turns';
      }
      lines.push(...annotationLines(turn, place));
    }
    lines.push(...replacementLines(group));
  }
  return [...lines, ...endingLines(state, lastRacks, place)];
}

export function writeGcgFile(record: GameRecord, catalog: Catalog): string {
  const { state } = record;
  const opening = openingOf(record);
  if (!variantOf(state.setup).fitsCommonFormats) throw notRepresentable('A GCG record', `a ${state.setup.variant}`);
  if (!isFreshDeal(opening)) throw notRepresentable('A GCG record', 'a game that began from a position');
  const players = playersOf(record);
  return [...headingLines(record, opening, players, catalog), ...gameLines(record, players.nicknames), ''].join('\n');
}
