import type { Database } from '../../store/database';
import { invalidField } from '../../util/refusal';
import { addTo, removeFrom } from '../../util/set-maps';
import { memberIdsOf } from '../games/game';
import { listedGameOf, type ListedGame } from '../games/game-list';
import type { GameRepository } from '../games/game-repository';
import { summaryOf } from '../games/summary';
import type { OutboxConsumer, OutboxMessage } from '../outbox/messages';
import type { Player } from '../players/player';
import type { StreamOptions } from './game-streams';
import type { OpenStreams, StreamWriter, Subscription } from './open-streams';

export interface PlayerEventWriter extends StreamWriter {
  game(id: string, game: ListedGame): void;
  removed(id: string, gameId: string): void;
  caughtUp(id: string, isResumed: boolean): void;
}

interface Reader {
  readonly playerId: string;
  readonly writer: PlayerEventWriter;
  /** The number of the last change that it has been sent. It is the event's id. */
  number: number;
  /** While it catches up it reads from the store, and the outbox only tells it to read again. */
  isLive: boolean;
  hasNews: boolean;
}

/** Few enough that a batch does not make a reader look slow. */
const BATCH_SIZE = 50;

function parseEventId(eventId: string): number {
  if (/^\d{1,15}$/.test(eventId)) return Number(eventId);
  throw invalidField('Last-Event-ID', "must be the id of an event from a player's stream");
}

function send(reader: Reader, number: number, gameId: string, game: ListedGame | undefined): void {
  if (number <= reader.number) return;
  reader.number = number;
  if (game) reader.writer.game(String(number), game);
  else reader.writer.removed(String(number), gameId);
}

/** Tells each connected player of every change to any of their games. */
export class PlayerStreams implements OutboxConsumer {
  private readonly readersByPlayer = new Map<string, Set<Reader>>();

  constructor(
    private readonly database: Database,
    private readonly repository: GameRepository,
    private readonly openStreams: OpenStreams,
  ) {}

  /** It makes every refusal here, before anything has been sent. */
  async subscribe(player: Player, writer: PlayerEventWriter, options: StreamOptions): Promise<Subscription> {
    const resumed = options.lastEventId ? parseEventId(options.lastEventId) : undefined;
    const last = await this.database.stores.changes.lastNumber(player.id);
    const admitted = this.openStreams.admit(player, options.address, writer);
    // An id can be ahead of the store once a backup has been restored.
    const number = Math.min(resumed ?? last, last);
    const reader = { playerId: player.id, writer, number, isLive: false, hasNews: false };
    addTo(this.readersByPlayer, player.id, reader);
    return {
      start: async (): Promise<void> => {
        await admitted.start();
        if (resumed === undefined) writer.caughtUp(String(reader.number), false);
        await this.catchUp(reader);
        if (resumed !== undefined) writer.caughtUp(String(reader.number), true);
      },
      stop: (): void => {
        admitted.stop();
        removeFrom(this.readersByPlayer, player.id, reader);
      },
    };
  }

  async consume(message: OutboxMessage): Promise<void> {
    if (message.type !== 'game-changed' && message.type !== 'game-deleted') return;
    const { gameId, changeNumbers } = message;
    const playerIds = Object.keys(changeNumbers).filter((id) => this.readersByPlayer.has(id));
    if (playerIds.length === 0) return;
    const game =
      message.type === 'game-changed' ? await this.repository.findVersion(gameId, message.version) : undefined;
    // It has been deleted since, and a later message says so.
    if (!game && message.type === 'game-changed') return;
    const listed = game && { ...game, summary: summaryOf(game) };
    for (const reader of playerIds.flatMap((id) => [...(this.readersByPlayer.get(id) ?? [])])) {
      const isMember = game !== undefined && memberIdsOf(game).includes(reader.playerId);
      if (reader.isLive) send(reader, changeNumbers[reader.playerId], gameId, isMember ? listed : undefined);
      else reader.hasNews = true;
    }
  }

  /** No reader holds up the outbox. One that cannot catch up is ended, and resumes. */
  resync(): void {
    for (const reader of [...this.readersByPlayer.values()].flatMap((readers) => [...readers])) {
      if (reader.isLive) this.catchUp(reader).catch(() => reader.writer.end());
      else reader.hasNews = true;
    }
  }

  /** A long backlog goes at the reader's pace. */
  private async catchUp(reader: Reader): Promise<void> {
    const { playerId, writer } = reader;
    [reader.isLive, reader.hasNews] = [false, true];
    while (reader.hasNews && this.readersByPlayer.get(playerId)?.has(reader)) {
      reader.hasNews = false;
      const changes = await this.database.stores.changes.after(playerId, reader.number, BATCH_SIZE);
      for (const { number, gameId, game } of changes) send(reader, number, gameId, game && listedGameOf(game));
      if (changes.length < BATCH_SIZE) continue;
      reader.hasNews = true;
      await writer.drained();
    }
    reader.isLive = true;
  }
}
