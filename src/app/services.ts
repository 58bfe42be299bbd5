import type { Catalog } from '../catalog/catalog';
import type { Store } from '../store/game-store';
import type { PoolStats, Workers } from '../workers/pool/pool';
import { AnalysisService } from './analysis/analysis-service';
import { ChatService } from './chat/chat-service';
import { GameRepository } from './games/game-repository';
import { GameService } from './games/game-service';
import { Importer } from './games/importer';
import type { Limits } from './limits';
import { ComputerPlayer } from './moves/computer-player';
import { MoveService } from './moves/move-service';
import { TurnCommitter } from './moves/turn-committer';
import { PlayerService } from './players/player-service';
import { GameScheduler } from './scheduling/game-scheduler';
import { RetentionJob } from './scheduling/retention-job';
import { Uptime, type Time } from './scheduling/uptime';
import { GameStreams } from './streams/game-streams';
import { TableService } from './tables/table-service';

export interface ServiceDependencies {
  readonly store: Store;
  readonly catalog: Catalog;
  readonly workers: Workers;
  readonly limits: Limits;
  readonly time: Time;
  readonly reportError: (error: unknown) => void;
}

/** How much is going on. */
export interface ServerStats extends PoolStats {
  readonly changes: number;
  readonly cachedGames: number;
  readonly expiredGames: number;
  readonly streams: number;
  readonly storeRefusals: number;
}

/** All that a front end to the games needs. */
export interface Services extends Pick<ServiceDependencies, 'catalog' | 'limits' | 'time'> {
  readonly uptime: Pick<Uptime, 'now'>;
  readonly players: PlayerService;
  readonly games: Pick<GameRepository, 'get'>;
  readonly gameService: GameService;
  readonly importer: Importer;
  readonly tables: TableService;
  readonly moves: MoveService;
  readonly chat: ChatService;
  readonly streams: GameStreams;
  readonly analysis: AnalysisService;
  stats(): ServerStats;
  /** Begins the work that nobody asks for. */
  start(): void;
  /** Ends that work and the streams, and stops the clocks. Requests are still answered. */
  stop(): void;
}

export function createServices({ store, catalog, workers, limits, time, reportError }: ServiceDependencies): Services {
  const uptime = new Uptime(store, time);
  const players = new PlayerService(store, time, limits.nameLength);
  const repository = new GameRepository({ store, time, uptime, reportError });
  const umpire = new TurnCommitter(repository, catalog, uptime);
  const computer = new ComputerPlayer(umpire, catalog, workers, limits.thinkMs);
  const attendant = new GameScheduler({ store, umpire, computer, time, uptime, reportError });
  const live = new GameStreams(store, repository, limits);
  const lobby = new GameService({ store, repository, players, catalog, limits, uptime });
  const housekeeper = new RetentionJob({ store, repository, time, keepDays: limits.keepDays, reportError });
  repository.listen(attendant);
  repository.listen(live);
  return {
    catalog,
    limits,
    time,
    uptime,
    players,
    games: repository,
    gameService: lobby,
    importer: new Importer(lobby, catalog, workers, limits),
    tables: new TableService(repository, players, uptime),
    moves: new MoveService(repository, umpire, computer, uptime),
    chat: new ChatService({
      store,
      repository,
      limits,
      time,
      announce: (gameId, message) => live.chatted(gameId, message),
    }),
    streams: live,
    analysis: new AnalysisService(catalog, workers, limits.searchMs),
    stats: () => ({
      ...workers.stats,
      changes: repository.changeCount,
      cachedGames: repository.cachedCount,
      expiredGames: housekeeper.expiredCount,
      streams: live.feedCount,
      storeRefusals: store.refusalCount,
    }),
    start(): void {
      attendant.start();
      housekeeper.start();
    },
    stop(): void {
      attendant.stop();
      housekeeper.stop();
      live.close();
    },
  };
}
