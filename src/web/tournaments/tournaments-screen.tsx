import type { JSX } from 'preact';
import type { TournamentSummary } from '../../client/api';
import { client } from '../connection';
import { dateText } from '../durations';
import { readPages, type Listing } from '../home/listings';
import { useMyListing } from '../home/use-listing';
import { JUDGE, tournamentLink } from '../route';
import { Button, ErrorMessage, Title } from '../ui/controls';
import { factsOf } from './format-names';
import { NewTournament } from './new-tournament';

async function readMine(count: number): Promise<Listing<TournamentSummary>> {
  if (client.keyring.token === undefined) return { items: [], hasMore: false };
  return readPages((page) => client.listTournaments(page), count);
}

function Row({ tournament }: { tournament: TournamentSummary }): JSX.Element {
  const { id, name, status, round, directing, createdAt } = tournament;
  const progress = { open: 'Taking entries', running: `Round ${round}`, finished: 'Finished' }[status];
  const facts = [progress, directing ? 'you direct' : 'you entered', ...factsOf(tournament), dateText(createdAt)];
  return (
    <li>
      <a class="entry" href={tournamentLink(id)}>
        <b>
          <bdi>{name}</bdi>
        </b>{' '}
        <span class="note">{facts.join(' · ')}</span>
      </a>
    </li>
  );
}

export function TournamentsScreen(): JSX.Element {
  const { data, error, showMore } = useMyListing(readMine);
  return (
    <div class="columns tournaments">
      <Title text="Tournaments" />
      <section class="card stack" aria-label="My tournaments">
        <h2>My tournaments</h2>
        <ErrorMessage text={error} />
        {data?.items.length === 0 && (
          <p class="note">Those that you direct or enter are kept here. To enter one, ask its director for the link.</p>
        )}
        <ul class="rows plain">
          {data?.items.map((tournament) => (
            <Row key={tournament.id} tournament={tournament} />
          ))}
        </ul>
        <div class="buttons">
          {data?.hasMore && <Button onClick={showMore}>Show more</Button>}
          <a class="button" href={JUDGE}>
            Word judge
          </a>
        </div>
      </section>
      <NewTournament />
    </div>
  );
}
