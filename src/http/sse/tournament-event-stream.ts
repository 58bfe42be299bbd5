import type { TournamentEventWriter } from '../../app/streams/tournament-streams';
import type { Tournament } from '../../app/tournaments/tournament';
import { memoized } from '../../util/memo';
import type { Deleted } from '../schemas/table';
import { tournamentJson, type KnownTournament } from '../tournament-json';
import { presentStandings } from '../tournament-presenters';
import { encoded, encodedInPieces, EventStream } from './event-stream';

const [UPDATE_START, UPDATE_END] = [Buffer.from('{"tournament":'), Buffer.from('}')];

const standingsEvent = memoized((tournament: Tournament): Buffer => encoded('standings', presentStandings(tournament)));

export class TournamentEventStream extends EventStream implements TournamentEventWriter {
  private sent?: KnownTournament & { standings: Buffer };

  update(tournament: Tournament): void {
    const { sent, caller } = this;
    const { version, acts } = tournament;
    if (sent && version <= sent.version) return;
    const standings = standingsEvent(tournament);
    if (!sent?.standings.equals(standings)) this.write(standings);
    this.write(...encodedInPieces('update', [UPDATE_START, ...tournamentJson(tournament, caller, sent), UPDATE_END]));
    this.sent = { version, actCount: acts.length, standings };
  }

  deleted(id: string): void {
    this.write(encoded('deleted', { id } satisfies Deleted));
  }
}
