import type { JSX } from 'preact';
import type { TournamentState } from '../../../client/follow-tournament';
import { client } from '../../connection';
import { ActList } from '../act-list';
import { StandingsTable } from '../standings-table';

export function StandingsPanel({ state }: { state: TournamentState }): JSX.Element {
  const { id, overTheBoard } = state.tournament;
  const url = `${client.url}/v1/tournaments/${id}`;
  return (
    <div class="stack">
      <div class="buttons">
        <a class="button" href={`${url}/standings.csv`} download>
          Download the standings (CSV)
        </a>
        {!overTheBoard && (
          <a class="button" href={`${url}/games.zip`} download>
            Download the games (ZIP)
          </a>
        )}
      </div>
      <div class="halves">
        <StandingsTable state={state} />
        <section class="stack" aria-label="What you have done">
          <h2>What you have done</h2>
          <p class="note">The entrants see this list too.</p>
          <ActList state={state} />
        </section>
      </div>
    </div>
  );
}
