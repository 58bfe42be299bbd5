import { createContext } from 'preact';
import type { TournamentState } from '../../client/follow-tournament';

/** The tournament that the game on the screen is part of, once it has been read. */
export const GameTournament = createContext<TournamentState | undefined>(undefined);
