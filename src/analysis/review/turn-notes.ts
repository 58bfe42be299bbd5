/** A deep review as notes on the turns of a record. */
import type { GameState } from '../../rules/state/state';
import { betterLineText, costText, percent } from './move-text';
import { rankedMistakes } from './ranking';
import type { DeepTurnReview } from './review';

const BINGOS_NAMED = 3;

function verdictOn(turn: DeepTurnReview, mistakes: readonly number[]): string {
  if (!turn.best) return 'Not judged, since the rack is not known';
  const rank = mistakes.indexOf(turn.number) + 1;
  if (rank === 0) return 'No mistake';
  const about = turn.exact === false ? 'about ' : '';
  return `This player's mistake ${rank} of ${mistakes.length}, costing ${about}${costText(turn)}. Better: ${betterLineText(turn)}`;
}

function noteOn(turn: DeepTurnReview, mistakes: readonly number[]): string {
  const { winProbability, invalidWords, missedBingos } = turn;
  const bingos = missedBingos.slice(0, BINGOS_NAMED).map(({ word }) => word);
  const sentences = [
    winProbability !== null && `Chance of winning ${percent(winProbability)}%`,
    verdictOn(turn, mistakes),
    invalidWords.length > 0 && `Not in the word list: ${invalidWords.join(', ')}`,
    bingos.length > 0 && `Missed: ${bingos.join(', ')}`,
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

/**
 * By turn number, for the turns that `state` has. A play that may still be challenged gets none, and no rank, since
 * either would tell whether its words are valid.
 */
export function turnNotes(state: GameState, reviewed: readonly DeepTurnReview[]): Map<number, string> {
  const open = state.openPlay && state.turns.findLast(({ event }) => event.type === 'play');
  const turns = reviewed.filter(({ number }) => number <= state.turns.length && number !== open?.number);
  const mistakes = state.seats.map((_, seat) => rankedMistakes(turns.filter((turn) => turn.seat === seat)));
  return new Map(turns.map((turn) => [turn.number, noteOn(turn, mistakes[turn.seat])]));
}
