/** Who plays, as the command line names it: a level, or a program of the user's. */
import { InvalidArgumentError, Option } from 'commander';
import { isLevel, LEVELS, type Level } from '../../bots/levels';

const PREFIX = 'exec:';
const CHOICES = `${LEVELS.join(', ')}, or ${PREFIX}COMMAND`;

export type Contender = Level | `exec:${string}`;

export function commandOf(contender: Contender): string {
  return contender.slice(PREFIX.length).trim();
}

export function contenderOption(flags: string, description: string): Option {
  return new Option(flags, `${description}: ${CHOICES}`).argParser((text): Contender => {
    if (isLevel(text)) return text;
    if (!text.startsWith(PREFIX)) throw new InvalidArgumentError(`Allowed choices are ${CHOICES}.`);
    if (commandOf(text as Contender) !== '') return text as Contender;
    throw new InvalidArgumentError(`A command must follow, as in "${PREFIX}python3 bot.py".`);
  });
}
