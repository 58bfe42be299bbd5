import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import { LEVELS } from '../bots/levels';

const MAX_THREADS = 256;

export function integerOption(flags: string, description: string, fallback: number, min: number, max: number): Option {
  return new Option(flags, description).default(fallback).argParser((text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  });
}

/** What the commands that play many games have in common. */
export interface SeriesOptions {
  readonly games: number;
  readonly threads: number;
  readonly seed: number;
  readonly lexicon?: string;
}

export const threadsOption = (): Option =>
  integerOption('--threads <count>', 'threads to play on', availableParallelism(), 1, MAX_THREADS);

export const seedOption = (): Option =>
  integerOption('--seed <integer>', 'fixes every draw', 1, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export const lexiconOption = (): Option =>
  new Option('--lexicon <id>', 'english, spanish, or a word list in the folder SCRABBLE_LEXICONS');

export function urlOption(description: string): Option {
  return new Option('--url <url>', description).argParser((text) => {
    const url = URL.parse(text.includes('://') ? text : `http://${text}`);
    if (url && /^https?:$/.test(url.protocol) && url.username === '') return url.origin + url.pathname;
    throw new InvalidArgumentError('It must be an address such as http://localhost:3000.');
  });
}

export function gameOption(description: string): Option {
  return new Option('--game <id>', `${description}: its id, or its link on the page`).argParser((text) => {
    const id = /(?:^|\/games\/)([\w-]+)$/.exec(text.trim())?.[1];
    if (id === undefined) throw new InvalidArgumentError("It must be a game's id, or its link.");
    return id;
  });
}

export const tokenOption = (): Option =>
  new Option('--token <token>', 'be a player that the server knows, to take your seat again')
    .env('SCRABBLE_TOKEN')
    .argParser((text) => {
      if (/^[!-~]*$/.test(text.trim())) return text.trim();
      throw new InvalidArgumentError('A token has no spaces or accents.');
    });

export const joinCodeOption = (): Option => new Option('--join-code <word>', "the table's join code");

export const levelOption = (description: string): Option => new Option('--level <level>', description).choices(LEVELS);
