/** All that the package exports. Programs are written against it, so nothing here may be taken away or changed. */
export type * from './api';
export { ScrabbleClient } from './client';
export { ApiError, ConnectionError, isRefusal } from './errors';
export type { GameEvent, PlayerEvent, TournamentEvent } from './events';
export { followTournament, type TournamentOptions, type TournamentState } from './follow-tournament';
export type { PendingKey, PendingKeys } from './keyed-sender';
export { LiveGame, type FollowOptions, type LiveState, type LoadedState } from './live-game';
export { followMyGames, type MyGamesOptions } from './my-games';
export { persist } from './retry';
export type { ClientOptions, Keyring } from './transport';
