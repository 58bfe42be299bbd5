import type { Store } from '../store/game-store';
import type { Workers, Workload } from '../workers/pool/pool';
import { Analyst } from './analysis/analysis-service';
import { Attendant } from './scheduling/game-scheduler';
import type { Catalog } from '../catalog/catalog';
import { Chat } from './chat/chat-service';
import { Computer } from './moves/computer-player';
import { Housekeeper } from './scheduling/retention-job';
import { Importer } from './games/importer';
import type { Limits } from './limits';
import { Live } from './streams/game-streams';
import { Lobby } from './games/game-service';
import { Moves } from './moves/move-service';
import { Players } from './players/player-service';
import { GameRepository } from './games/game-repository';
import { Tables } from './tables/table-service';
import { Uptime, type Time } from './scheduling/uptime';
import { Umpire } from './moves/turn-committer';

export interface Parts {
  readonly store: Store;
  readonly catalog: Catalog;
  readonly workers: Workers;
  readonly limits: Limits;
  readonly time: Time;
  readonly reportFault: (error: unknown) => void;
}

/** How much is going on. */
export interface Census extends Workload {
  readonly changes: number;
  readonly cachedGames: number;
  readonly expiredGames: number;
  readonly streams: number;
  readonly storeRefusals: number;
}

/** All that a front end to the games needs. */
export interface Services extends Pick<Parts, 'catalog' | 'limits' | 'time'> {
  readonly uptime: Pick<Uptime, 'now'>;
  readonly players: Players;
  readonly games: Pick<GameRepository, 'get'>;
  readonly lobby: Lobby;
  readonly importer: Importer;
  readonly tables: Tables;
  readonly moves: Moves;
  readonly chat: Chat;
  readonly live: Live;
  readonly analyst: Analyst;
  census(): Census;
  /** Begins the work that nobody asks for. */
  start(): void;
  /** Ends that work and the streams, and stops the clocks. Requests are still answered. */
  stop(): void;
}

export function createServices({ store, catalog, workers, limits, time, reportFault }: Parts): Services {
  const uptime = new Uptime(store, time);
  const players = new Players(store, time, limits.nameLength);
  const repository = new GameRepository({ store, time, uptime, reportFault });
  const umpire = new Umpire(repository, catalog, uptime);
  const computer = new Computer(umpire, catalog, workers, limits.thinkMs);
  const attendant = new Attendant({ store, umpire, computer, time, uptime, reportFault });
  const live = new Live(store, repository, limits);
  const lobby = new Lobby({ store, repository, players, catalog, limits, uptime });
  const housekeeper = new Housekeeper({ store, repository, time, keepDays: limits.keepDays, reportFault });
  repository.listen(attendant);
  repository.listen(live);
  return {
    catalog,
    limits,
    time,
    uptime,
    players,
    games: repository,
    lobby,
    importer: new Importer(lobby, catalog, workers, limits),
    tables: new Tables(repository, players, uptime),
    moves: new Moves(repository, umpire, computer, uptime),
    chat: new Chat({ store, repository, limits, time, announce: (gameId, message) => live.chatted(gameId, message) }),
    live,
    analyst: new Analyst(catalog, workers, limits.searchMs),
    census: () => ({
      ...workers.workload,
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
