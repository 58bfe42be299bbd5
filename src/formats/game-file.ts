import { invalidFile } from '../core/refusal';
import { decodeText, lineAt } from '../core/text';
import { readJsonGame } from './json/read';
import { writeJsonGame } from './json/write';
import type { GameRecord, ReadOptions, ReadResult } from './record';
import { readScrabbleFile } from './scrabble/read';
import { writeScrabbleFile } from './scrabble/write';

export type FileFormat = 'scrabble' | 'json';

interface Codec {
  readonly read: (text: string, options: ReadOptions) => ReadResult;
  readonly write: (record: GameRecord) => string;
}

const CODECS: Readonly<Record<FileFormat, Codec>> = {
  scrabble: { read: readScrabbleFile, write: writeScrabbleFile },
  json: { read: readJsonGame, write: writeJsonGame },
};

function detectFormat(text: string): FileFormat {
  const content = text.trim();
  if (/^[{[]/.test(content)) return 'json';
  if (content === '') throw invalidFile(1, 'The file is empty. With curl, send it as --data-binary @FILE.');
  if (!/^\d+[ \t]/.test(content)) {
    const line = lineAt(text, text.indexOf(content[0]));
    throw invalidFile(line, 'This is neither a JSON game nor a .scrabble file, which begins like "7 15 H".');
  }
  return 'scrabble';
}

export function readGameFile(bytes: Uint8Array, options: ReadOptions, format?: FileFormat): ReadResult {
  const text = decodeText(bytes);
  const chosen = format ?? detectFormat(text);
  if (chosen === 'scrabble' && !/[\r\n]/.test(text.trim())) {
    throw invalidFile(1, 'The file has no line breaks. curl -d strips them: send it with --data-binary @FILE.');
  }
  return CODECS[chosen].read(text, options);
}

export function writeGameFile(record: GameRecord, format: FileFormat): string {
  return CODECS[format].write(record);
}
