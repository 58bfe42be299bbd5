import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { GamePage, GameSummary } from '../../client/api';
import { isRefusal } from '../../client/errors';
import { isMyTurn } from '../../client/seats';
import { outcomeText, playersOf, scoresText, whoseTurn } from '../../client/wording';
import { plural } from '../../util/text';
import { client } from '../connection';
import { useQuery } from '../requests';
import { gameLink } from '../route';
import { Button, ErrorMessage } from '../ui/controls';
import { DeleteButton } from './delete-button';

interface GameListProps {
  readonly title: string;
  /** The listed tables with a free seat, rather than the player's own games. */
  readonly open: boolean;
  readonly whenEmpty: string;
}

const PAGE_SIZE = 8;
const REFRESH_MS = 4000;
const NO_GAMES: GamePage = { items: [], nextCursor: null };

async function readPages(open: boolean, count: number, cursor?: string): Promise<GamePage> {
  if (!open && client.keyring.token === undefined) return NO_GAMES;
  const page = await client.listGames({ open, limit: PAGE_SIZE, cursor }).catch((error: unknown) => {
    if (isRefusal(error, 'unauthorized')) return NO_GAMES;
    throw error;
  });
  if (count === 1 || page.nextCursor === null) return page;
  const rest = await readPages(open, count - 1, page.nextCursor);
  return { ...rest, items: [...page.items, ...rest.items] };
}

function standingOf(game: GameSummary): string {
  if (game.status === 'finished') return outcomeText(game);
  if (game.status === 'active') return whoseTurn(game);
  const free = plural(game.seats.filter(({ kind }) => kind === 'open').length, 'free seat');
  return game.table?.needsJoinCode ? `${free}, with a join code` : free;
}

function Entry({ game }: { game: GameSummary }): JSX.Element {
  const day = new Date(game.updatedAt).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });
  const facts = [standingOf(game).replace(/\.$/, ''), game.variant === 'strip' && 'strip', game.lexicon, day];
  return (
    <a class={isMyTurn(game) ? 'entry due' : 'entry'} href={gameLink(game.id)}>
      <b>{game.status === 'waiting' ? playersOf(game) : scoresText(game)}</b>{' '}
      <span class="note">{facts.filter(Boolean).join(' · ')}</span>
    </a>
  );
}

export function GameList({ title, open, whenEmpty }: GameListProps): JSX.Element {
  const [view, setView] = useState({ pages: 1 });
  const { data, error } = useQuery(
    useCallback(() => readPages(open, view.pages), [open, view]),
    REFRESH_MS,
  );
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      <ErrorMessage text={error} />
      {data?.items.length === 0 && <p class="note">{whenEmpty}</p>}
      <ul class="rows plain">
        {data?.items.map((game) => (
          <li key={game.id}>
            <Entry game={game} />
            {!open && game.owned && (!game.shared || game.status === 'waiting') && (
              <DeleteButton game={game} onDeleted={() => setView({ ...view })} />
            )}
          </li>
        ))}
      </ul>
      {data?.nextCursor && <Button onClick={() => setView({ pages: view.pages + 1 })}>Show more</Button>}
    </section>
  );
}
