import { rackTilesOf } from '../../core/board';
import { scatteredInto, type Random } from '../../core/random';
import { Refusal } from '../../util/refusal';
import { resignation } from '../ending';
import type { Rules } from '../presets';
import type { RulesEvent, TurnEvent } from '../state/events';
import { appendEvents, applyEvents, type Outcome } from '../state/replay';
import { seatsInPlay, type ChallengeablePlay, type GameState } from '../state/state';
import type { WordJudge } from './play';

const BONUSES: Partial<Record<Rules['challengePenalty'], number>> = { 'five-points': 5, 'ten-points': 10 };

/** The seats that may challenge now. */
export function challengers(state: GameState): number[] {
  const { openPlay } = state;
  return openPlay ? seatsInPlay(state).filter((seat) => seat !== openPlay.play.seat) : [];
}

function whyNoChallenge({ setup, openPlay }: GameState): string {
  const { invalidWord } = setup.rules;
  if (invalidWord !== 'challenge') return `This game has no challenges: its invalidWord rule is "${invalidWord}".`;
  if (openPlay) return 'A seat cannot challenge its own play.';
  return 'Only the newest play can be challenged, once, and only until the next turn is taken.';
}

export function withdrawal(
  state: GameState,
  { play }: ChallengeablePlay,
  challenger: number,
  random: Random,
): TurnEvent {
  const { seat, placements, words, score, drawn } = play;
  const { square, direction, tiles } = words[0];
  // A seat that has resigned since has returned what it drew, and has no rack for what it played.
  const bag = scatteredInto(state.bag, state.seats[seat].out ? rackTilesOf(placements) : drawn, random);
  return { type: 'withdrawn', seat, score: 0 - score, challenger, word: { square, direction, tiles }, bag };
}

/** Settles a challenge. A turn that it costs is only owed here: it is lost when it comes. */
export function challenge(state: GameState, challenger: number, isWord: WordJudge, random: Random): Outcome {
  const { openPlay } = state;
  if (!openPlay || openPlay.play.seat === challenger) throw new Refusal('nothing-to-challenge', whyNoChallenge(state));
  const { seat, words } = openPlay.play;
  const { challengePenalty } = state.setup.rules;
  const isValid = words.every(({ tiles }) => isWord(tiles));
  const events: RulesEvent[] = [];
  if (isValid) {
    const bonus = BONUSES[challengePenalty];
    events.push({ type: 'challenge-failed', challenger });
    if (bonus) events.push({ type: 'challenge-bonus', seat, score: bonus, challenger });
  } else events.push(withdrawal(state, openPlay, challenger, random));
  const settled = applyEvents(state, events);
  const loser = isValid ? challenger : seat;
  if (challengePenalty !== 'lose-game' || state.seats[loser].out) return settled;
  return appendEvents(settled, [resignation(settled.state, loser, random, 'challenge')]);
}
