import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RankedProfile } from '../../client/api';
import { client } from '../connection';
import { readPages, type Listing } from '../home/listings';
import { useListing } from '../home/use-listing';
import { ratingText } from '../profile/rating-text';
import { goTo, profileLink } from '../route';
import { useAccount } from '../session';
import { Button, ErrorMessage, Form, TextField, Title } from '../ui/controls';
import { PlayerLink } from '../ui/player-link';

const PAGE_SIZE = 25;
const HEADINGS = ['Rank', 'Player', 'Rating', 'Won', 'Lost', 'Tied'];

const readLeaders = (count: number): Promise<Listing<RankedProfile>> =>
  readPages((page) => client.leaderboard(page), count);

function FindPlayer(): JSX.Element {
  const [typed, setTyped] = useState('');
  const handle = typed.trim().replace(/^@/, '');
  return (
    <Form class="line" onSubmit={() => handle !== '' && goTo(profileLink(handle))}>
      <TextField label="Find a player by handle" isExact value={typed} onChange={setTyped} />
      <button>Find</button>
    </Form>
  );
}

export function LeaderboardScreen(): JSX.Element {
  const { data, error, showMore } = useListing(readLeaders, { pageSize: PAGE_SIZE });
  const account = useAccount();
  return (
    <section class="card stack single">
      <Title text="Leaderboard" isShown />
      <ErrorMessage text={error} />
      {data?.items.length === 0 && <p class="note">Nobody has finished a rated game yet.</p>}
      {data && data.items.length > 0 && (
        <table class="leaders">
          <thead>
            <tr>
              {HEADINGS.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {data.items.map(({ id, rank, handle, rating, record }) => (
              <tr key={id} aria-current={id === account?.id || undefined}>
                <td>{rank}</td>
                <td>
                  <PlayerLink handle={handle} />
                </td>
                <td>
                  <b>{ratingText(rating)}</b>
                </td>
                <td>{record.wins}</td>
                <td>{record.losses}</td>
                <td>{record.ties}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {data?.hasMore && <Button onClick={showMore}>Show more</Button>}
      <FindPlayer />
    </section>
  );
}
