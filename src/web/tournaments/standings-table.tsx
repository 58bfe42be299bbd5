import type { JSX } from 'preact';
import type { TournamentState } from '../../client/follow-tournament';
import { notesOn, recordText, spreadText } from './meetings';

export function StandingsTable({ state: { tournament, standings } }: { state: TournamentState }): JSX.Element {
  if (standings.length === 0) return <p class="note">Nobody has entered yet.</p>;
  return (
    <>
      <table class="leaders standings" aria-label="Standings">
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Name</th>
            <th scope="col">Won–lost</th>
            <th scope="col">Spread</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => {
            const { rank, entrant, spread } = standing;
            const isMine = entrant.id === tournament.myEntrantId;
            return (
              <tr key={entrant.id} aria-current={isMine || undefined}>
                <td>{rank}</td>
                <th scope="row">
                  <bdi>{entrant.name}</bdi> <span class="note">{notesOn(tournament, entrant).join(', ')}</span>
                </th>
                <td>{recordText(standing)}</td>
                <td>{spreadText(spread)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="note">Wins count first. Spread breaks a tie: it is the points scored, less the opponents' points.</p>
    </>
  );
}
