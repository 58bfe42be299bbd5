import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, resolve } from 'node:path';
import type { FileFormat, QueryOf } from '../../client/api';
import type { ScrabbleClient } from '../../client/client';
import { isRefusal, messageOf } from '../../client/errors';
import { warningText } from '../../client/wording';
import { systemCause } from '../../util/system-error';
import { writeFileAtomically } from '../../util/whole-file';
import { readWithinLimit } from '../files';
import type { TerminalGame } from './terminal-game';

const DEFAULT_NAME = 'game';
const FORMATS: Readonly<Partial<Record<string, FileFormat>>> = { '.json': 'json', '.gcg': 'gcg', '.cgp': 'cgp' };

/** No shell stands between this and the user, who may still quote a path, or begin it with `~`. */
export function pathFrom(typed: string): string {
  return resolve(typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, () => homedir()));
}

export class FileError extends Error {}

function failure(what: string, error: unknown): FileError {
  const cause = systemCause(error);
  return new FileError(`Cannot ${what}: ${cause === undefined ? messageOf(error) : `${cause}.`}`, { cause: error });
}

/** A name with no extension gets `.scrabble`, or `.json` for a game that a `.scrabble` file cannot hold. */
async function exportFor({ client, game }: TerminalGame, path: string): Promise<{ path: string; text: string }> {
  const extension = extname(path).toLowerCase();
  if (existsSync(path) && statSync(path).isDirectory()) throw new FileError(`${path} is a folder. Give a file's name.`);
  try {
    const text = await client.exportGame(game.id, FORMATS[extension] ?? 'scrabble');
    return { path: extension ? path : `${path}.scrabble`, text };
  } catch (error) {
    if (!isRefusal(error, 'not-representable')) throw error;
    if (!extension) return { path: `${path}.json`, text: await client.exportGame(game.id, 'json') };
    throw new FileError(`A ${extension} file cannot hold this game. Give a name that ends in .json.`, { cause: error });
  }
}

export async function save(session: TerminalGame, typed: string): Promise<void> {
  const { terminal, saved } = session;
  const turns = session.state.turns.length;
  const { path, text } = await exportFor(
    session,
    typed === '' ? (saved.path ?? resolve(DEFAULT_NAME)) : pathFrom(typed),
  );
  const isNamedOrOurs = typed !== '' || path === saved.path;
  if (existsSync(path) && !isNamedOrOurs) throw new FileError(`${path} is there already. Give a name: save NAME`);
  if (existsSync(path) && path !== saved.path && !(await terminal.confirm(`Replace ${path}?`))) return;
  try {
    writeFileAtomically(path, text);
  } catch (error) {
    throw failure(`write ${path}`, error);
  }
  // A GCG or CGP file leaves out the bag and the seats, so the game has not been saved whole.
  if (!/\.(gcg|cgp)$/i.test(path)) session.saved = { path, turns };
  terminal.say(`Saved to ${path}.`);
}

export interface LoadedFile {
  readonly id: string;
  /** Where a bare `save` goes. Only a file that holds a whole game is written over. */
  readonly path?: string;
  readonly warnings: string[];
}

/** As with `save`, the extension may be left out. */
export async function load(client: ScrabbleClient, named: string, query?: QueryOf<'importGame'>): Promise<LoadedFile> {
  const path = [named, `${named}.scrabble`, `${named}.json`].find((each) => existsSync(each)) ?? named;
  const { fileBytes } = await client.limits();
  try {
    const { game, warnings } = await client.importGame(new Blob([await readWithinLimit(path, fileBytes)]), query);
    return {
      id: game.id,
      path: /\.(scrabble|json)$/i.test(path) ? path : undefined,
      warnings: warnings.map(warningText),
    };
  } catch (error) {
    throw failure(`open ${path}`, error);
  }
}
