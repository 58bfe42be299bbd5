import type { JSX } from 'preact';
import type { GameSummary } from '../../client/api';
import { outcomeText, playersOf, scoresText, whoseTurn } from '../../client/wording';
import { plural } from '../../util/text';
import { roughDurationText } from '../durations';
import { ruleSummaryOf } from '../game/rule-summary';
import { gameLink } from '../route';
import { DeleteButton } from './delete-button';

interface GameRowsProps {
  readonly games: readonly GameSummary[];
  /** Without it, no game can be deleted from these rows. */
  readonly onDeleted?: () => void;
}

function tableStandingOf({ seats, table, waitingForMe }: GameSummary): string {
  if (waitingForMe) return 'Say that you are ready';
  const freeCount = seats.filter(({ kind }) => kind === 'open').length;
  if (freeCount === 0) return 'Waiting for the others to get ready';
  return plural(freeCount, 'free seat') + (table?.needsJoinCode ? ', with a join code' : '');
}

function factsOf(game: GameSummary): string[] {
  const { status, waitingForMe, deadline, variant, lexicon, updatedAt } = game;
  if (status === 'waiting') return [tableStandingOf(game), ...ruleSummaryOf(game)];
  return [
    status === 'finished' ? outcomeText(game).replace(/\.$/, '') : whoseTurn(game),
    ...(waitingForMe && deadline ? [`move within ${roughDurationText(Date.parse(deadline) - Date.now())}`] : []),
    ...(variant === 'strip' ? ['strip'] : []),
    lexicon,
    new Date(updatedAt).toLocaleDateString(undefined, { day: 'numeric', month: 'short' }),
  ];
}

export function GameRows({ games, onDeleted }: GameRowsProps): JSX.Element {
  return (
    <ul class="rows plain">
      {games.map((game) => (
        <li key={game.id}>
          <a class={game.waitingForMe ? 'entry due' : 'entry'} href={gameLink(game.id)}>
            <b>{game.status === 'waiting' ? playersOf(game) : scoresText(game)}</b>{' '}
            <span class="note">{factsOf(game).join(' · ')}</span>
          </a>
          {onDeleted && game.owned && (!game.shared || game.status === 'waiting') && (
            <DeleteButton game={game} onDeleted={onDeleted} />
          )}
        </li>
      ))}
    </ul>
  );
}
