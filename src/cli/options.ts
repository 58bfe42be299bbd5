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

export const levelOption = (description: string): Option => new Option('--level <level>', description).choices(LEVELS);
