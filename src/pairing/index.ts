/** What the main thread may use. `pair-round.ts` loads the matching library, so only a worker imports it. */
export { roundsLeftInCycle } from './round-robin/cycle';
export { BYE, forfeitScore, playedScore } from './scores';
export { standingsOf, type Standing } from './standings';
export {
  defaultRoundCount,
  FORMATS,
  type Field,
  type Format,
  type PairingRecord,
  type PairingRequest,
  type Score,
} from './types';
