import { existsSync } from 'node:fs';
import { checkCopiedGames } from '../app/games/copy-check';
import { readDatabase } from '../server/settings';
import { copySite } from '../store/copy-site';
import { causeOfPostgresFailure } from '../store/postgres/outages';
import { isPostgresUrl, withoutPassword } from '../store/postgres/url';
import { plural, printable } from '../util/text';

export interface CopyOptions {
  readonly from: string;
  readonly to: string;
}

export async function copy({ from, to }: CopyOptions): Promise<void> {
  const path = readDatabase('--from', from);
  const target = withoutPassword(to);
  if (isPostgresUrl(path)) throw new Error('--from must be the path of a SQLite file, not a URL.');
  if (!isPostgresUrl(to)) throw new Error('--to must be a URL, such as postgres://localhost/scrabble.');
  if (!existsSync(path)) throw new Error(`There is no database ${path}.`);
  try {
    const gameCount = await copySite(path, to, checkCopiedGames);
    console.log(printable(`Copied and checked ${plural(gameCount, 'game')} from ${path} to ${target}.`));
  } catch (error) {
    throw new Error(`Cannot copy ${path} to ${target}: ${causeOfPostgresFailure(error)}.`, { cause: error });
  }
}
