/** Sorts the lines of a GCG file into players, turns and pragmas. Nothing is replayed here. */
import { MAX_FILE_TURNS, MAX_NAME_LENGTH, MAX_SEATS } from '../../core/limits';
import type { Result } from '../../rules/state/events';
import { atLine, invalidPosition, Refusal } from '../../util/refusal';
import { nameError, oneLine, quoted, splitLines, toNfc } from '../../util/text';
import { readEvent, readRackField, type EventLine } from './event-line';
import { isRegeneratedOnExport, isSetting, SEAT_PRAGMA, splitPragma } from './pragmas';
import { readResultNote } from './result-notes';

/** Something that the file says, and the line where it does. */
export interface WithLine<Value> {
  readonly value: Value;
  readonly line: number;
}

export interface GcgPlayer {
  readonly nickname: string;
  readonly name: string;
}

/** `who` is a nickname, or a seat. */
export type GcgTurn = EventLine & { readonly who: string | number; readonly line: number };

export interface GcgFile {
  readonly players: Map<number, WithLine<GcgPlayer>>;
  readonly turns: GcgTurn[];
  /** The `#rack` pragmas, by seat, each with the number of turns before it. */
  readonly racks: (WithLine<string> & { seat: number; turnsBefore: number })[];
  /** The pragmas to keep: the settings, and the others above the first turn. */
  readonly heading: string[];
  /** What follows the name of each setting, where it is first met. */
  readonly settings: Map<string, WithLine<string>>;
  ending?: WithLine<Result>;
}

const MAX_LINES = 20_000;
/** A turn that has lost its `>` must not pass for the next line of a note. */
const TURN_LIKE = /^\S{1,200}:(?:\s+\S+){1,3}\s+[+-]\d+\s+-?\d+$/;

class Parser {
  readonly file: GcgFile = { players: new Map(), turns: [], racks: [], heading: [], settings: new Map() };
  /** The list whose last item a bare line goes on with. */
  private running?: string[];

  take(text: string, line: number): void {
    if (text.startsWith('>')) this.takeTurn(text.slice(1), line);
    else if (text.startsWith('#') && !/^#-\s/.test(text)) this.takePragma(text, line);
    else if (this.running && !TURN_LIKE.test(text)) {
      const start = this.running.pop();
      this.running.push((start ? `${start} ` : '') + text.replace(/^#-\s+/, ''));
    } else
      throw invalidPosition(
        'A line must begin with > for a turn, or with # for a pragma, unless it goes on with a note.',
      );
  }

  private addTurn(turn: GcgTurn): void {
    if (this.file.ending) throw invalidPosition('The game has ended before this turn.');
    this.file.turns.push(turn);
  }

  private takeTurn(text: string, line: number): void {
    const colon = text.search(/:\s/) < 0 ? text.indexOf(':') : text.search(/:\s/);
    if (colon < 0) throw invalidPosition('A turn must begin with a nickname and a colon, as in ">ann:".');
    this.running = undefined;
    this.addTurn({ ...readEvent(text.slice(colon + 1)), who: toNfc(text.slice(0, colon).trim()), line });
  }

  private takePragma(text: string, line: number): void {
    const { name, value } = splitPragma(text);
    const { file } = this;
    const [, kind, number] = SEAT_PRAGMA.exec(name) ?? [];
    const own = name === 'note' ? readResultNote(value) : undefined;
    this.running = undefined;
    if (kind) this.takeSeatPragma(kind, Number(number) - 1, { value, line });
    else if (own && 'seat' in own) this.addTurn({ type: 'resign', who: own.seat, reason: own.reason, score: 0, line });
    else if (own) file.ending = { value: own, line };
    else this.keepPragma(name, { value, line }, `${text.slice(0, name.length + 1)} ${value}`.trim());
  }

  private keepPragma(name: string, given: WithLine<string>, text: string): void {
    const { settings, heading, turns } = this.file;
    const turn = turns.at(-1);
    if (isSetting(name) && !settings.has(name)) settings.set(name, given);
    if (isRegeneratedOnExport(name)) return;
    if (isSetting(name)) heading.push(text);
    else {
      const isNote = turn !== undefined && name === 'note';
      this.running = !turn ? heading : isNote ? (turn.notes ??= []) : (turn.pragmas ??= []);
      this.running.push(isNote ? given.value : text);
    }
  }

  private takeSeatPragma(kind: string, seat: number, { value, line }: WithLine<string>): void {
    const { players, racks, turns } = this.file;
    if (seat < 0 || seat >= MAX_SEATS) throw invalidPosition(`Players are numbered from 1 to ${MAX_SEATS}.`);
    if (kind === 'rack') {
      racks.push({ seat, value: readRackField(value), line, turnsBefore: turns.length });
      return;
    }
    if (players.has(seat)) throw invalidPosition(`This is the second #player${seat + 1}, but a file holds one game.`);
    const [nickname, ...names] = toNfc(value).split(/\s+/);
    players.set(seat, { value: gcgPlayer(nickname, names.join(' ')), line });
  }
}

export function gcgPlayer(nickname: string, fullName: string): GcgPlayer {
  const name = fullName || nickname;
  for (const text of [nickname, name]) {
    const fault = nameError(text, MAX_NAME_LENGTH);
    if (fault) throw invalidPosition(`A player's name ${fault}, unlike ${quoted(text)}.`);
  }
  return { nickname, name };
}

export function parseGcg(text: string): GcgFile {
  const lines = splitLines(text);
  if (lines.length > MAX_LINES) throw new Refusal('too-large', `A GCG file may have at most ${MAX_LINES} lines.`);
  const parser = new Parser();
  lines.map(oneLine).forEach((content, index) => {
    if (content !== '') atLine(index + 1, () => parser.take(content, index + 1));
  });
  if (parser.file.turns.length > MAX_FILE_TURNS)
    throw new Refusal('too-large', `A file may have at most ${MAX_FILE_TURNS} turns.`);
  return parser.file;
}
