/** What a tournament adds to a game's screen. Other games never fetch its code. */
import { lazy } from '../ui/lazy';

const load = (): Promise<typeof import('../tournaments/table')> => import('../tournaments/table');

export const ActsPanel = lazy(async () => (await load()).ActsPanel);
export const CountedResult = lazy(async () => (await load()).CountedResult);
export const NextGameLink = lazy(async () => (await load()).NextGameLink);
export const ResultHeading = lazy(async () => (await load()).ResultHeading);
export const TournamentTable = lazy(async () => (await load()).TournamentTable);
