import { printable } from '../../util/text';

/** A game must not be abandoned because nobody reads its log. */
export function outliveLogReaders(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}

/** For text that may hold anything that a player or a server wrote. */
export function log(line: string): void {
  console.log(printable(line));
}
