import { Command, InvalidArgumentError, Option } from 'commander';
import { isLevel, LEVELS } from '../../bots/levels';
import type { SeatRequest } from '../../client/api';
import { PRESETS } from '../../rules/options';
import { VARIANT_NAMES } from '../../rules/variants';
import { levelOption, lexiconOption, seedOption } from '../options';
import { addSignInOptions, joinCodeOption } from '../remote/options';
import type { PlayOptions } from './options';

/** The options that shape a new game, which a saved or a running one has settled already. */
const FOR_A_NEW_GAME = ['seats', 'variant', 'multipliers', 'layout', 'seed', 'invite', 'title', 'rated', 'fairPlay'];
/** These say which game to play, too. */
const FOR_ANOTHER_GAME = [...FOR_A_NEW_GAME, 'load', 'level', 'preset', 'lexicon'];

function readSeats(text: string): SeatRequest[] {
  return text.split(',').map((field) => {
    const word = field.trim().toLowerCase();
    if (word === 'human' || word === 'computer' || word === 'open') return { kind: word };
    if (isLevel(word)) return { kind: 'computer', level: word };
    throw new InvalidArgumentError(`Each seat is human, computer, open or a level: ${LEVELS.join(', ')}.`);
  });
}

function readMultipliers(text: string): number[] {
  if (/^\d+(,\d+)*$/.test(text.replaceAll(' ', ''))) return text.split(',').map(Number);
  throw new InvalidArgumentError('It must be whole numbers split by commas, such as 1,2,1,3.');
}

function readHandles(text: string, earlier: readonly string[] = []): string[] {
  const handles = text.split(',').map((handle) => handle.trim());
  if (!handles.includes('')) return [...earlier, ...handles];
  throw new InvalidArgumentError('It must be a handle, or several split by commas.');
}

const command = new Command('play')
  .description('Play in the terminal, classic or strip. It needs no server. Type "help" in the game.')
  .addOption(levelOption("the computer's level (default: greedy)"))
  .option('--name <name>', 'your name')
  .option('--seats <list>', 'human, computer, a level or open, split by commas (default: human,computer)', readSeats)
  .addOption(new Option('--variant <name>', 'the board (default: classic)').choices(VARIANT_NAMES))
  .addOption(
    new Option('--multipliers <list>', "a strip's letter multipliers, such as 1,2,1,3")
      .argParser(readMultipliers)
      .implies({ variant: 'strip' }),
  )
  .addOption(new Option('--preset <name>', 'the rules (default: home)').choices(PRESETS))
  .addOption(lexiconOption())
  .option('--layout <id>', 'standard, super, or a layout in that folder')
  .addOption(seedOption().default(undefined))
  .addOption(new Option('--load <file>', 'go on with a saved game').conflicts([...FOR_A_NEW_GAME, 'name']))
  .option('--url <url>', 'play on a running server')
  .addOption(
    new Option(
      '--game <id>',
      'a game on that server to join, resume or watch, or an invitation to accept: its id, or its link on the page',
    ).conflicts(FOR_ANOTHER_GAME),
  )
  .addOption(joinCodeOption())
  .addOption(
    new Option('--invite <handles>', 'open a table for you and these players, split by commas')
      .argParser(readHandles)
      .conflicts(['seats', 'level']),
  )
  .option('--rated', 'the table changes the ratings of its two players')
  .option('--fair-play', "the server gives no analysis of the table's board until the game ends")
  .option('--title <text>', "the game's title")
  .addOption(
    new Option('--inbox', 'list the games and invitations that wait for you, and exit').conflicts([
      ...FOR_ANOTHER_GAME,
      'game',
    ]),
  );

export const playCommand = addSignInOptions(command).action(async (options: PlayOptions) =>
  (await import('./run.js')).runPlay(options),
);
