import { Command, Option } from 'commander';
import { DEFAULT_LEVEL } from '../../bots/levels';
import { DEFAULT_THINK_MS } from '../../server/settings';
import { integerOption } from '../options';
import { contenderOption } from '../outside/contender';
import { addSignInOptions, joinCodeOption } from '../remote/options';
import type { BotOptions } from './options';

const MAX_THINK_MS = 30_000;
const MAX_GAMES = 64;
const DAY_SECONDS = 86_400;

const command = new Command('bot')
  .description(
    "Play one table, a tournament, or whoever invites it. It thinks on this machine, with the server's word list.",
  )
  .option('--url <url>', 'the server')
  .option('--game <id>', "the table's id, or its link on the page, which needs no --url")
  .addOption(
    new Option('--tournament <id>', "a tournament's id or link: enter it, and play every round").conflicts([
      'game',
      'accept',
    ]),
  )
  .addOption(contenderOption('--level <level>', 'how it plays').default(DEFAULT_LEVEL))
  .option('--name <name>', 'its name at the table (default: its player\'s, or its level and "bot")')
  .addOption(joinCodeOption("the table's or the tournament's"))
  .addOption(integerOption('--time-ms <ms>', 'the most that it thinks over a move', DEFAULT_THINK_MS, 1, MAX_THINK_MS))
  .addOption(new Option('--accept', 'stay up, and play whoever invites its account').conflicts(['game', 'joinCode']))
  .addOption(
    integerOption('--max-games <count>', 'with --accept: the most games that it attends at once', 4, 1, MAX_GAMES),
  )
  .addOption(
    integerOption(
      '--idle-seconds <seconds>',
      'with --accept: a game with no move for this long gives up its place',
      120,
      1,
      DAY_SECONDS,
    ),
  );

const CODE_HELP =
  "sign in with a link code from another device or, with --tournament, use the director's code for an entry";

export const botCommand = addSignInOptions(command, CODE_HELP).action(async (options: BotOptions) => {
  if (options.accept) await (await import('./accept/run.js')).acceptGames(options);
  else if (options.tournament === undefined) await (await import('./run.js')).runBot(options);
  else await (await import('./tournament.js')).playTournament(options);
});
