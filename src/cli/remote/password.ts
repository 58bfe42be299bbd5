/** A password never comes from an argument, which other users can read in `ps`. */
import { createInterface } from 'node:readline';
import { printable } from '../../util/text';

function askUnseen(prompt: string): Promise<string> {
  // As a terminal, it turns the echo off. With no output, it shows nothing in its place.
  const reader = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(prompt);
  return new Promise((resolve, reject) => {
    reader.once('line', (line) => {
      resolve(line);
      reader.close();
    });
    reader.once('SIGINT', () => {
      process.emit('SIGINT', 'SIGINT');
      reader.close();
    });
    reader.once('close', () => {
      process.stderr.write('\n');
      reject(new Error('No password was given.'));
    });
  });
}

/** It is taken out of the environment, which an outside player would inherit. */
export function takePasswordVariable(): string | undefined {
  const password = process.env.SCRABBLE_PASSWORD;
  delete process.env.SCRABBLE_PASSWORD;
  return password || undefined;
}

export function askForPassword(handle: string): Promise<string> {
  if (process.stdin.isTTY) return askUnseen(`Password for ${printable(handle)}: `);
  throw new Error('--handle needs a password. Set SCRABBLE_PASSWORD, or run this on a terminal to be asked for it.');
}
