import type { ComponentChildren, JSX } from 'preact';
import { entryText, historyOf, isTurn, placeOf } from '../../client/history';
import type { LoadedState } from '../../client/live-game';
import { isSeated } from '../../client/seats';
import { whoseTurn } from '../../client/wording';
import { stalemateWarning } from './stalemate';
import { ChallengeTimer } from './timers';

/** The newest turn. A challenge is told for a whole round, since the next move may follow it at once. */
function latestText({ game, turns }: LoadedState): string {
  const entries = historyOf(turns, game.failedChallenges);
  const challenge = entries.findLast((entry) => !isTurn(entry) || entry.type === 'withdrawn');
  const failed = challenge && !isTurn(challenge) ? challenge : undefined;
  if (game.status === 'finished') return failed && failed.turn === game.lastPlay?.number ? entryText(game, failed) : '';
  if (entries.length === 0) return game.rules.clock && isSeated(game) ? 'Clocks run on while this page is closed.' : '';
  const isRecent = challenge !== undefined && placeOf(challenge) >= turns.length - game.seats.length + 1;
  // A turn that is lost goes by at once, and would hide the move before it.
  const newest = entries.findLast((entry) => !isTurn(entry) || entry.type !== 'challenge-lost');
  const costsTurn = failed && (game.seats[failed.challenger].turnsToLose > 0 || newest !== entries.at(-1));
  const told = new Set([isRecent ? challenge : undefined, newest].filter((entry) => entry !== undefined));
  return [...told]
    .map((entry) => entryText(game, entry) + (costsTurn && entry === failed ? ' That costs a turn.' : ''))
    .join(' ');
}

/** Whose turn it is, and what has just happened. `children` are buttons for the end of its first line. */
export function Status({ state, children }: { state: LoadedState; children: ComponentChildren }): JSX.Element {
  const { game } = state;
  const warning = stalemateWarning(game);
  return (
    <div class={game.paused ? 'status paused' : 'status'}>
      <p class="heading">
        <strong role="status">{whoseTurn(game)}</strong>
        <span class="note">{game.bagCount} in the bag</span>
        {children}
      </p>
      <p class="latest">
        {game.paused ? 'The director has paused the game.' : latestText(state)}
        <ChallengeTimer state={state} />
        <b class="warning" role="status">
          {warning && ` ${warning}`}
        </b>
      </p>
    </div>
  );
}
