import { Command } from 'commander';
import { DEFAULT_LEVEL } from '../../bots/levels';
import { DEFAULT_THINK_MS } from '../../server/settings';
import { integerOption } from '../options';
import { contenderOption } from '../outside/contender';
import { joinCodeOption, tokenOption } from '../remote/options';
import type { BotOptions } from './run';

const MAX_THINK_MS = 30_000;

export const botCommand = new Command('bot')
  .description("Join a table and play it to the end. It thinks on this machine, with the server's word list.")
  .option('--url <url>', 'the server')
  .option('--game <id>', "the table's id, or its link on the page, which needs no --url")
  .addOption(contenderOption('--level <level>', 'how it plays').default(DEFAULT_LEVEL))
  .option('--name <name>', 'its name at the table (default: its level, and "bot")')
  .addOption(joinCodeOption())
  .addOption(tokenOption())
  .addOption(integerOption('--time-ms <ms>', 'the most that it thinks over a move', DEFAULT_THINK_MS, 1, MAX_THINK_MS))
  .action(async (options: BotOptions) => (await import('./run.js')).runBot(options));
