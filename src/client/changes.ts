/** What has happened between two states of a live game, in sentences: for a log, or for a screen reader. */
import { oneLine, plural } from '../util/text';
import type { Game, Turn } from './api';
import { entryText, historyOf } from './history';
import type { LiveState } from './live-game';
import { isRuledOn, isSeated } from './seats';
import { endingText, outcomeText, PAUSED, ratingChangesText, scoresText } from './wording';

function seatingNews(before: Game, after: Game): string[] {
  if (before.status !== 'waiting') return [];
  if (after.status !== 'waiting') return isRuledOn(after) ? [] : ['The game has begun.'];
  return after.seats.flatMap(({ name, ready, reserved }, seat) => {
    const was = before.seats[seat];
    if (name !== was.name) return [name === null ? `${was.name ?? ''} has left.` : `${name} has sat down.`];
    if (was.reserved && !reserved)
      return [`The invitation${was.invite ? ` to ${was.invite}` : ''} was declined or withdrawn.`];
    return ready === was.ready ? [] : [`${name ?? ''} is ${ready ? '' : 'not '}ready.`];
  });
}

function directorNews(before: Game | undefined, after: Game): string[] {
  const hasResumed = before?.paused && !after.paused && after.status !== 'finished';
  const hasLostSeat = after.tournament && before && isSeated(before) && !isSeated(after);
  return [
    ...(after.paused && !before?.paused ? [PAUSED] : []),
    ...(hasResumed ? ['The director has resumed the game.'] : []),
    ...(hasLostSeat ? ['Your seat has moved to another device, so you are watching.'] : []),
  ];
}

function turnNews(before: Game, after: Game, turns: readonly Turn[]): string[] {
  const challenges = after.failedChallenges.slice(before.failedChallenges.length);
  return historyOf(turns, challenges).map((entry) => entryText(after, entry));
}

function undoNews(before: LiveState, after: LiveState): string[] {
  const count = before.turns.length - after.turns.length;
  return count > 0 ? [`${plural(count, 'turn')} ${count === 1 ? 'was' : 'were'} taken back.`] : [];
}

function afterGameNews(before: Game | undefined, after: Game): string[] {
  const ratings = ratingChangesText(after);
  return [
    ...(ratings && !(before && ratingChangesText(before)) ? [`Ratings: ${ratings}.`] : []),
    ...(after.rematchId && !before?.rematchId ? ['A rematch has been offered.'] : []),
  ];
}

export function describeChanges(before: LiveState, after: LiveState): string[] {
  const { game } = after;
  if (!game) return [];
  const isNewlyOver = game.status === 'finished' && before.game?.status !== 'finished';
  const ending = isNewlyOver
    ? [`${endingText(game, after.turns)} ${outcomeText(game)}`, `Final scores: ${scoresText(game)}.`]
    : [];
  ending.push(...afterGameNews(before.game, game));
  if (!before.game) return [...directorNews(undefined, game), ...ending];
  const connection = after.isOffline ? 'The connection was lost. Trying again…' : 'Connected again.';
  return [
    ...(after.isOffline === before.isOffline ? [] : [connection]),
    ...directorNews(before.game, game),
    ...seatingNews(before.game, game),
    ...undoNews(before, after),
    ...turnNews(before.game, game, after.turns.slice(before.turns.length)),
    ...after.chat.slice(before.chat.length).map(({ name, text }) => `${name} says: ${oneLine(text)}`),
    ...ending,
  ];
}
