export { ActsPanel } from './acts-panel';
export { CountedResult, NextGameLink } from './after-game';
export { TournamentTable } from './tournament-table';
