export { ActsPanel } from './acts-panel';
export { CountedResult, NextGameLink, ResultHeading } from './after-game';
export { TournamentTable } from './tournament-table';
