import type { TournamentEventWriter } from '../../app/streams/tournament-streams';
import type { Tournament } from '../../app/tournaments/tournament';
import { memoized } from '../../util/memo';
import type { Deleted } from '../schemas/table';
import type { TournamentUpdate } from '../schemas/tournaments';
import { presentStandings, presentTournament } from '../tournament-presenters';
import { encoded, EventStream } from './event-stream';

const standingsEvent = memoized((tournament: Tournament): Buffer => encoded('standings', presentStandings(tournament)));

export class TournamentEventStream extends EventStream implements TournamentEventWriter {
  private sent?: { version: number; actCount: number; standings: Buffer };

  update(tournament: Tournament): void {
    const { sent, caller } = this;
    const { version, acts } = tournament;
    if (sent && version <= sent.version) return;
    const standings = standingsEvent(tournament);
    if (!sent?.standings.equals(standings)) this.write(standings);
    this.write(
      encoded('update', { tournament: presentTournament(tournament, caller, sent) } satisfies TournamentUpdate),
    );
    this.sent = { version, actCount: acts.length, standings };
  }

  deleted(id: string): void {
    this.write(encoded('deleted', { id } satisfies Deleted));
  }
}
