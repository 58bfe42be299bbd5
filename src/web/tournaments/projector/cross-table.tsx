import type { JSX } from 'preact';
import type { Standing, Tournament } from '../../../client/api';
import type { TournamentState } from '../../../client/follow-tournament';
import { classes } from '../../ui/controls';
import { meetingsOf, namesIn, recordText, scoreText, spreadText, verdictOf, type Meeting } from '../meetings';
import type { Fit } from './fit';

const LARGEST_GRID = 10;
const MARKS = { won: 'W', lost: 'L', tied: 'T' };

/** A round, or an opponent. */
export interface Column {
  readonly heading: string;
  readonly round?: number;
  readonly opponentId?: string;
}

export function roundColumns({ rounds }: Tournament): Column[] {
  return rounds.map(({ number }) => ({ heading: `Round ${number}`, round: number }));
}

/** A grid of opponents, for a small round robin in which no two have met twice. */
export function gridColumns({ tournament, standings }: TournamentState): Column[] | undefined {
  if (tournament.format !== 'round-robin' || standings.length > LARGEST_GRID) return undefined;
  const games = tournament.rounds.flatMap(({ pairings }) => pairings).filter(({ entrants }) => entrants.length > 1);
  if (new Set(games.map(({ entrants }) => entrants.toSorted().join())).size < games.length) return undefined;
  return standings.map(({ entrant: { id, name } }) => ({ heading: name, opponentId: id }));
}

function Result({ meeting, opponent }: { meeting: Meeting; opponent?: string }): JSX.Element {
  const verdict = verdictOf(meeting);
  return (
    <div class={opponent === undefined ? 'meeting in-grid' : 'meeting'}>
      <span class="outcome">
        {verdict && (
          <b class={verdict} role="img" aria-label={verdict}>
            {MARKS[verdict]}
          </b>
        )}{' '}
        {meeting.opponentId === undefined ? 'bye' : scoreText(meeting) || (opponent === undefined ? 'now' : 'plays')}
      </span>{' '}
      {opponent && <bdi>{opponent}</bdi>}
    </div>
  );
}

interface CrossTableProps {
  readonly tournament: Tournament;
  readonly rows: readonly Standing[];
  readonly columns: readonly Column[];
  /** Undefined on a screen that scrolls. */
  readonly fit?: Fit;
}

export function CrossTable({ tournament, rows, columns, fit }: CrossTableProps): JSX.Element {
  const nameOf = namesIn(tournament);
  const cellsOf = (id: string): JSX.Element[] => {
    const meetings = meetingsOf(tournament, id);
    return columns.map(({ round, opponentId }) => {
      const meeting = meetings.find((each) => (round ? each.round === round : each.opponentId === opponentId));
      return (
        <td key={round ?? opponentId} class={opponentId === id ? 'self' : undefined}>
          {meeting && <Result meeting={meeting} opponent={round ? nameOf(meeting.opponentId) : undefined} />}
        </td>
      );
    });
  };
  const sizes = fit && { fontSize: `${fit.fontPx}px`, '--row': `${fit.rowPx}px`, '--cell': fit.cellEm };
  return (
    <table
      class={classes({ 'cross-table': true, flat: fit?.isTall === false })}
      style={{ ...sizes, '--columns': columns.length }}
    >
      <thead>
        <tr>
          {['Rank', 'Name', 'Won–lost', 'Spread'].map((heading) => (
            <th key={heading} scope="col">
              <span>{heading}</span>
            </th>
          ))}
          {columns.map(({ heading, round, opponentId }) => (
            <th key={round ?? opponentId} scope="col">
              <bdi>{heading}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((standing) => {
          const { rank, entrant, spread } = standing;
          return (
            <tr key={entrant.id} aria-current={entrant.id === tournament.myEntrantId || undefined}>
              <td>{rank}</td>
              <th scope="row">
                {entrant.withdrawn ? (
                  <s>
                    <bdi>{entrant.name}</bdi>
                  </s>
                ) : (
                  <bdi>{entrant.name}</bdi>
                )}
              </th>
              <td>{recordText(standing)}</td>
              <td>{spreadText(spread)}</td>
              {cellsOf(entrant.id)}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
