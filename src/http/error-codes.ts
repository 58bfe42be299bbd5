import type { RefusalCode } from '../core/refusal';

export type ErrorCode = RefusalCode | 'internal';

/** The status and title of every error. The contract's error responses are generated from this table. */
export const ERROR_CODES: Readonly<Record<ErrorCode, readonly [status: number, title: string]>> = {
  'invalid-request': [400, 'The request is not valid'],
  unauthorized: [401, 'The token is missing or unknown'],
  forbidden: [403, 'The caller may not do this in this game'],
  'hidden-information': [403, 'This would show hidden tiles'],
  'not-found': [404, 'There is no such thing'],
  'stale-version': [409, 'The game has moved on'],
  'game-finished': [409, 'The game has finished'],
  'not-your-turn': [409, "It is another seat's turn"],
  'lexicon-unavailable': [409, "The game's word list is no longer on the server"],
  'too-large': [413, 'The request is over a limit'],
  'off-board': [422, 'A tile would be off the board'],
  'square-occupied': [422, 'A square holds another tile'],
  'no-tiles': [422, 'The move has no tiles'],
  'not-in-line': [422, 'The tiles are not in one row or column'],
  gap: [422, 'The tiles leave a gap'],
  'incomplete-word': [422, 'The word leaves out tiles that adjoin it'],
  'tiles-not-in-rack': [422, 'The rack lacks some of the tiles'],
  'misses-start': [422, 'The first play misses the start square'],
  'not-connected': [422, 'The play touches no tile'],
  'word-too-short': [422, 'The word has only one tile'],
  'invalid-words': [422, 'The lexicon lacks a word'],
  'bag-too-small': [422, 'The bag holds too few tiles'],
  'invalid-file': [422, 'The file cannot be read'],
  'invalid-position': [422, 'The position cannot be read'],
  'not-representable': [422, 'The format cannot hold this game'],
  internal: [500, 'The server failed'],
  busy: [503, 'Too many searches are waiting'],
};
