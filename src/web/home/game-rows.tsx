import type { JSX } from 'preact';
import type { GameSummary } from '../../client/api';
import { outcomeText, playersOf, scoresText, signed, whoseTurn } from '../../client/wording';
import { plural } from '../../util/text';
import { ArchiveButton } from '../archive/archive-button';
import { dateText, roughDurationText } from '../durations';
import { ruleSummaryOf } from '../game/rule-summary';
import { refreshMyGames } from '../inbox/player-stream';
import { gameLink } from '../route';
import { declinersOf } from '../waiting-room/declines';
import { paceOf } from '../waiting-room/pace';
import { DeleteButton } from './delete-button';

export interface RowOptions {
  /** Which of the player's own lists this is. Other lists have no buttons. */
  readonly place?: 'home' | 'archive';
  /** The handle whose rating changes are shown, if not the player's. */
  readonly about?: string;
}

function tableStandingOf(game: GameSummary): string {
  const { seats, table, waitingForMe } = game;
  if (waitingForMe) return 'Say that you are ready';
  const freeCount = seats.filter(({ kind, reserved }) => kind === 'open' && !reserved).length;
  if (freeCount > 0) return plural(freeCount, 'free seat') + (table?.needsJoinCode ? ', with a join code' : '');
  const awaited = seats.flatMap(({ reserved, invite }) => (reserved ? (invite ?? 'a guest') : []));
  return awaited.length > 0 ? `Waiting for ${awaited.join(' and ')} to accept` : 'Waiting for the others to get ready';
}

function factsOf(game: GameSummary, about: string | undefined): string[] {
  const { status, waitingForMe, deadline, variant, lexicon, updatedAt, seats, rated } = game;
  if (status === 'waiting')
    return [...declinersOf(game).map((name) => `${name} declined`), tableStandingOf(game), ...ruleSummaryOf(game)];
  const change = seats.find(({ player, mine }) =>
    about === undefined ? mine : player?.handle === about,
  )?.ratingChange;
  return [
    status === 'finished' ? outcomeText(game).replace(/\.$/, '') : whoseTurn(game),
    ...(waitingForMe && deadline ? [`move within ${roughDurationText(Date.parse(deadline) - Date.now())}`] : []),
    ...(rated ? [change === undefined ? 'rated' : `rating ${signed(Math.round(change))}`] : []),
    ...(variant === 'strip' ? ['strip'] : []),
    ...(game.manual ? ['scorekeeping'] : []),
    lexicon,
    dateText(updatedAt),
  ];
}

/** An archived game is left out of the inbox, so one that could be lost on time there is not offered. */
function mayArchive({ status, rules }: GameSummary): boolean {
  return status === 'finished' || (status === 'active' && paceOf(rules) === 'untimed');
}

export function GameRows({ games, place, about }: RowOptions & { games: readonly GameSummary[] }): JSX.Element {
  return (
    <ul class="rows plain">
      {games.map((game) => (
        <li key={game.id}>
          <a class={game.waitingForMe ? 'entry due' : 'entry'} href={gameLink(game.id)}>
            {game.title !== null && <bdi class="game-title">{game.title} </bdi>}
            <b>{game.status === 'waiting' ? playersOf(game) : scoresText(game)}</b>{' '}
            <span class="note">{factsOf(game, about).join(' · ')}</span>
          </a>
          <div class="row-buttons">
            {(place === 'archive' || (place === 'home' && mayArchive(game))) && (
              <ArchiveButton game={game} isArchived={place === 'archive'} />
            )}
            {place && game.owned && (!game.shared || game.status === 'waiting') && (
              <DeleteButton game={game} onDeleted={refreshMyGames} />
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
