import type { Store } from '../store/store';
import type { Workers } from '../workers/pool';
import { Analyst } from './analyst';
import { Attendant } from './attendant';
import type { Catalog } from './catalog';
import { Chat } from './chat';
import { Computer } from './computer';
import type { Limits } from './limits';
import { Live } from './live';
import { Lobby } from './lobby';
import { Moves } from './moves';
import { Players } from './players';
import { GameRepository } from './repository';
import { Tables } from './tables';
import { Uptime, type Time } from './time';
import { Umpire } from './umpire';

export interface Parts {
  readonly store: Store;
  readonly catalog: Catalog;
  readonly workers: Workers;
  readonly limits: Limits;
  readonly time: Time;
  readonly reportFault: (error: unknown) => void;
}

/** All that a front end to the games needs. */
export interface Services extends Pick<Parts, 'catalog' | 'limits' | 'time'> {
  readonly uptime: Pick<Uptime, 'now'>;
  readonly players: Players;
  readonly games: Pick<GameRepository, 'get'>;
  readonly lobby: Lobby;
  readonly tables: Tables;
  readonly moves: Moves;
  readonly chat: Chat;
  readonly live: Live;
  readonly attendant: Attendant;
  readonly analyst: Analyst;
}

export function createServices({ store, catalog, workers, limits, time, reportFault }: Parts): Services {
  const uptime = new Uptime(store, time);
  const players = new Players(store, time, limits.nameLength);
  const repository = new GameRepository({ store, time, uptime, reportFault });
  const umpire = new Umpire(repository, catalog, uptime);
  const computer = new Computer(umpire, catalog, workers, limits.thinkMs);
  const attendant = new Attendant({ store, umpire, computer, time, uptime, reportFault });
  const live = new Live(store, repository, limits.streams);
  repository.listen(attendant);
  repository.listen(live);
  return {
    catalog,
    limits,
    time,
    uptime,
    players,
    games: repository,
    lobby: new Lobby({ store, repository, players, catalog, limits, uptime }),
    tables: new Tables(repository, players, uptime),
    moves: new Moves(repository, umpire, computer, uptime),
    chat: new Chat({ store, repository, limits, time, announce: (gameId, message) => live.chatted(gameId, message) }),
    live,
    attendant,
    analyst: new Analyst(catalog, workers, limits.searchMs),
  };
}
