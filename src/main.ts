#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import type { AccountOptions } from './cli/accounts';
import { botCommand } from './cli/bot/command';
import { reportOnStderr } from './cli/catalog';
import { compile } from './cli/compile';
import type { CopyOptions } from './cli/copy';
import { playCommand } from './cli/play/command';
import { reviewCommand } from './cli/review/command';
import { arenaCommand } from './cli/self-play/arena';
import { trainCommand } from './cli/self-play/train';
import { messageOf } from './client/errors';
import { SETTINGS_HELP } from './server/settings';
import { packagePath } from './util/package-path';

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string };

const program = new Command('scrabble-server')
  .description('The whole of Scrabble as a REST API. With no command, it serves.')
  .version(version)
  .addHelpText('after', SETTINGS_HELP)
  .showHelpAfterError()
  // Express and SQLite take a while to load, and no other command needs them.
  .action(async () => (await import('./cli/serve.js')).serve());

program
  .command('compile')
  .description('Compile word lists to word graphs, where a server that is given their folder will find them.')
  .argument('<lists...>', '.sd files, with one word on each line')
  .option('-o, --out <folder>', 'where to write the graphs (default: compiled/ beside each list)')
  .action(compile);

program
  .command('backup')
  .description('Make a consistent copy of the database, even while a server is using it.')
  .argument('<file>', 'where to write the copy')
  .option('--db <file>', 'the database (default: SCRABBLE_DB, or scrabble.db)')
  .option('--force', 'replace the file if it exists')
  .action(async (file: string, options: object) => (await import('./cli/backup.js')).backup(file, options));

program
  .command('copy')
  .description('Copy a stopped site from its SQLite file to an empty PostgreSQL database, and check every game.')
  .requiredOption('--from <file>', 'the SQLite file, which stays as it is')
  .requiredOption('--to <url>', 'such as postgres://scrabble@localhost/scrabble')
  .action(async (options: CopyOptions) => (await import('./cli/copy.js')).copy(options));

const DATABASE_OPTION = [
  '--db <database>',
  'a SQLite file or a postgres:// URL (default: SCRABBLE_DB, or scrabble.db)',
] as const;

program
  .command('recover')
  .description('Print a code with which someone who has lost their password can sign in once, and set a new one.')
  .argument('<handle>', "the account's handle")
  .option(...DATABASE_OPTION)
  .action(async (handle: string, options: AccountOptions) =>
    (await import('./cli/accounts.js')).recover(handle, options),
  );

program
  .command('ban')
  .description('Sign an account out everywhere, keep it from signing in, and hide it from other players.')
  .argument('<handle>', "the account's handle")
  .option(...DATABASE_OPTION)
  .option('--undo', 'lift the ban')
  .action(async (handle: string, options: AccountOptions) => (await import('./cli/accounts.js')).ban(handle, options));

for (const command of [playCommand, botCommand, arenaCommand, reviewCommand, trainCommand])
  program.addCommand(command.copyInheritedSettings(program));

program.parseAsync().catch((error: unknown) => {
  reportOnStderr(messageOf(error));
  process.exitCode = 1;
});
