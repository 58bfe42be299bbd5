import { addTo, removeFrom } from '../../util/set-maps';
import { sleep, type Time } from '../../util/time';
import type { OutboxConsumer, OutboxMessage } from '../outbox/messages';
import type { Caller } from '../players/player';
import type { Tournament } from '../tournaments/tournament';
import type { TournamentRepository } from '../tournaments/tournament-repository';
import type { OpenStreams, StreamWriter, Subscription } from './open-streams';

export interface TournamentEventWriter extends StreamWriter {
  /** It gets the newest version, and may get one twice. */
  update(tournament: Tournament): void;
  deleted(id: string): void;
}

/** Each update carries every entrant to every reader, so a large tournament sends fewer, and skips versions. */
const ENTRANTS_SENT_IN_A_MS = 20;
const SHORTEST_GAP_MS = 50;

/** Tells those who follow a tournament how it stands. A stream holds the present state, so it needs no resuming. */
export class TournamentStreams implements OutboxConsumer {
  private readonly writersById = new Map<string, Set<TournamentEventWriter>>();
  /** The tournaments that are being sent, and whether each has changed since it was read. */
  private readonly sending = new Map<string, { hasNews: boolean }>();

  constructor(
    private readonly repository: TournamentRepository,
    private readonly openStreams: OpenStreams,
    private readonly time: Time,
  ) {}

  /** It makes every refusal here, before anything has been sent. */
  async subscribe(id: string, caller: Caller, writer: TournamentEventWriter, address: string): Promise<Subscription> {
    await this.repository.get(id);
    const admitted = this.openStreams.admit(caller, address, writer);
    let isStopped = false;
    return {
      start: async (): Promise<void> => {
        await admitted.start();
        if (isStopped) return;
        addTo(this.writersById, id, writer);
        await this.send(id, [writer]);
      },
      stop: (): void => {
        isStopped = true;
        admitted.stop();
        removeFrom(this.writersById, id, writer);
      },
    };
  }

  /** No reader holds up the outbox. */
  consume(message: OutboxMessage): void {
    if (message.type === 'tournament-changed') void this.sendNews(message.tournamentId);
  }

  resync(): void {
    for (const id of this.writersById.keys()) void this.sendNews(id);
  }

  private async sendNews(id: string): Promise<void> {
    const inHand = this.sending.get(id);
    if (inHand) inHand.hasNews = true;
    if (inHand || !this.writersById.has(id)) return;
    const work = { hasNews: true };
    this.sending.set(id, work);
    while (work.hasNews) {
      work.hasNews = false;
      const gapMs = (await this.send(id, [...(this.writersById.get(id) ?? [])])) / ENTRANTS_SENT_IN_A_MS;
      if (gapMs >= SHORTEST_GAP_MS) await sleep(this.time, gapMs);
    }
    this.sending.delete(id);
  }

  /** Gives how many entrants it has sent in all. If the store fails, the streams end, and their readers come back. */
  private async send(id: string, writers: readonly TournamentEventWriter[]): Promise<number> {
    const tournament = await this.repository.find(id).catch(() => null);
    for (const writer of writers) {
      if (tournament) writer.update(tournament);
      else if (tournament === undefined) writer.deleted(id);
      if (!tournament) writer.end();
    }
    return writers.length * (tournament?.entrants.length ?? 0);
  }
}
