import type { GameRecord } from '../game-record';
import { toJsonGame } from '../json/write';
import { diagramLines, diagramOf, isTrailer, TRAILER_MARK, TRAILER_VERSION } from './diagram';

/** Plain ASCII survives any editor's choice of encoding. */
function asciiJson(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escape);
}

export function writeScrabbleFile(record: GameRecord): string {
  const position = diagramLines(record.state.setup.tileSet, diagramOf(record));
  const comments = record.comments.map((line) => (isTrailer(line) ? `# ${line}` : line));
  const trailer = `${TRAILER_MARK} ${TRAILER_VERSION} ${asciiJson(toJsonGame({ ...record, comments: [] }))}`;
  return [...position, ...comments, trailer, ''].join('\n');
}
