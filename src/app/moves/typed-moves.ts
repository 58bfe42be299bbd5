/** Reads a request for a move, with the fields that only a manual game takes. */
import { parseTiles, parseWords, readPlay, type PlayInput, type TypedTiles } from '../../formats/notation';
import { tilesAtHand, type ManualAction, type ManualDetails } from '../../records/manual-turn';
import { parseOption } from '../../util/options';
import { invalidField } from '../../util/refusal';
import type { Game } from '../games/game';
import { EXCHANGE_COUNT_OPTION, WRITTEN_SCORE_OPTION } from '../games/options';

export interface TypedDetails extends Omit<ManualDetails, 'rack'> {
  readonly rack?: TypedTiles;
}

export type TypedPlay = PlayInput & TypedDetails;
export type TypedExchange = TypedDetails & { readonly tiles?: TypedTiles };
export type TypedChallenge = TypedDetails & { readonly words?: readonly string[] };

function readDetails({ manual, state }: Game, typed: TypedDetails): ManualDetails {
  const given = (['rack', 'score', 'count', 'valid'] as const).find((field) => typed[field] !== undefined);
  if (!given) return {};
  if (!manual) throw invalidField(given, 'is only for a manual game');
  return {
    rack: typed.rack === undefined ? undefined : parseTiles('rack', state.setup.tileSet, typed.rack),
    score: parseOption('score', WRITTEN_SCORE_OPTION, typed.score),
    count: parseOption('count', EXCHANGE_COUNT_OPTION, typed.count),
    valid: typed.valid,
  };
}

export function playAction(game: Game, seat: number, typed: TypedPlay): Extract<ManualAction, { type: 'play' }> {
  const { state, manual } = game;
  const details = readDetails(game, typed);
  const request = readPlay(state, seat, typed, manual ? tilesAtHand(state, details.rack) : undefined);
  return { type: 'play', request, ...details };
}

export function exchangeAction(game: Game, typed: TypedExchange): ManualAction {
  const details = readDetails(game, typed);
  if (typed.tiles === undefined) {
    if (details.count !== undefined) return { type: 'exchange', tiles: [], ...details };
    throw invalidField('tiles', game.manual ? 'is required, or else "count"' : 'is required');
  }
  const tiles = parseTiles('tiles', game.state.setup.tileSet, typed.tiles);
  if ((details.count ?? tiles.length) !== tiles.length) throw invalidField('count', 'must be the number of "tiles"');
  return { type: 'exchange', tiles, rack: details.rack };
}

export function passAction(game: Game, typed: TypedDetails): ManualAction {
  return { type: 'pass', ...readDetails(game, typed) };
}

export function challengeAction(game: Game, typed: TypedChallenge): ManualAction {
  const words = typed.words && parseWords(game.state.setup.tileSet, typed.words);
  return { type: 'challenge', words, ...readDetails(game, typed) };
}
