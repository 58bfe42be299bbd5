/**
 * Once an editor has trimmed a file, an empty line may be an empty row, an empty bag or a stray line between sections.
 * Every way to tell them apart is tried. One is taken only if the text leaves no real doubt.
 */
import { EMPTY, tileGroups, wordsOnBoard } from '../../core/board';
import { invalidFile, Refusal } from '../../core/refusal';
import { isWord, type Lexicon } from '../../lexicon/lexicon';
import { diagramLines, type Diagram } from './diagram';
import { isBlankLine, type Line } from './header';
import { looksLikeBag, readSections, type SectionStarts, type Source } from './sections';

export interface Reading {
  readonly diagram: Diagram;
  /** The position as an export would write it. */
  readonly text: string;
  readonly starts: SectionStarts;
  /** The empty lines that this reading takes as strays. */
  readonly skipped: readonly Line[];
}

export interface Evidence {
  readonly lexicon: Lexicon;
  /** How many tiles a full set has. */
  readonly tileCount: number;
  /** The position that the file's own last line describes. */
  readonly expected?: string;
}

const MAX_STRAY_LINES = 4;

/** `from`, and each place after it that only empty lines come before. */
function startsFrom({ lines }: Source, from: number): number[] {
  const starts = [from];
  for (let at = from; starts.length <= MAX_STRAY_LINES && at + 1 < lines.length && isBlankLine(lines[at]); at++) {
    starts.push(at + 1);
  }
  return starts;
}

/** The plain reading, which skips nothing, comes first. If none works, the one that gets furthest names the fault. */
function allReadings(source: Source): Reading[] {
  const { lines, header } = source;
  const readings: Reading[] = [];
  const faults: Refusal[] = [];
  for (const premiums of startsFrom(source, header.end)) {
    for (const board of startsFrom(source, premiums + header.side)) {
      for (const bag of startsFrom(source, board + header.side)) {
        const starts = { premiums, board, bag };
        const gaps = [lines.slice(header.end, premiums), lines.slice(premiums + header.side, board)];
        const skipped = [...gaps.flat(), ...lines.slice(board + header.side, bag)];
        try {
          const diagram = readSections(source, starts);
          readings.push({ diagram, text: diagramLines(source.tileSet, diagram).join('\n'), starts, skipped });
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          faults.push(error);
        }
      }
    }
  }
  if (readings.length > 0) return readings;
  // A reading that has only run off the end of the file says nothing of what is wrong with it.
  const telling = faults.filter(
    ({ message }, index) => index === 0 || !/file ends|Expected the bag|looks like/.test(message),
  );
  throw telling.reduce((furthest, fault) => ((fault.facts.line ?? 0) > (furthest.facts.line ?? 0) ? fault : furthest));
}

function tileCountOf({ board, racks, bag }: Diagram): number {
  return board.filter((tile) => tile !== EMPTY).length + racks.flat().length + bag.length;
}

/** Counts what a misreading leaves behind: tiles adrift, a bare start square, non-words and a bag among the comments. */
function oddities({ lines }: Source, { lexicon }: Evidence, { diagram: { layout, board }, starts }: Reading): number {
  const adrift = tileGroups(layout, board).filter((group) => !group.has(layout.start));
  const unknown = wordsOnBoard(layout, board).filter(({ tiles }) => !isWord(lexicon, tiles));
  const comment = lines.slice(starts.bag + 1).find((line) => !isBlankLine(line));
  return adrift.length + unknown.length + Number(comment !== undefined && looksLikeBag(comment));
}

export function chooseReading(source: Source, evidence: Evidence): Reading {
  const { lines, header } = source;
  const isPadded = (start: number): boolean =>
    lines.slice(start, start + header.side).every(({ text }) => text.length >= header.side);
  const clues: ((reading: Reading) => boolean)[] = [
    ({ text }): boolean => text === evidence.expected,
    ({ starts }): boolean => isPadded(starts.premiums),
    ({ starts }): boolean => isPadded(starts.board),
    ({ diagram }): boolean => tileCountOf(diagram) === evidence.tileCount,
  ];
  const [first, ...others] = clues.reduce(
    (readings, clue) => (readings.some(clue) ? readings.filter(clue) : readings),
    allReadings(source),
  );
  const rivals = others.filter(({ text }) => text !== first.text);
  if (rivals.length === 0) return first;

  const doubt = oddities(source, evidence, first);
  const isFarFetched = (rival: Reading): boolean =>
    oddities(source, evidence, rival) + Number(rival.starts.bag >= lines.length) > doubt;
  const rival = first.skipped.length === 0 ? rivals.find((each) => !isFarFetched(each)) : rivals[0];
  if (!rival) return first;
  const disputed = rival.skipped.find((line) => !first.skipped.includes(line)) ?? rival.skipped[0];
  throw invalidFile(
    disputed.number,
    'This empty line may be an empty row, an empty bag or a stray, so the position is unclear. ' +
      'Remove stray lines between sections, and write "." for the empty squares of the board.',
  );
}
