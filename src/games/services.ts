import type { Store } from '../store/store';
import type { Workers } from '../workers/pool';
import { Analyst } from './analyst';
import type { Catalog } from './catalog';
import { Commands } from './commands';
import type { Limits } from './limits';
import { Lobby } from './lobby';
import { Players } from './players';
import { GameRepository } from './repository';

export interface Parts {
  readonly store: Store;
  readonly catalog: Catalog;
  readonly workers: Workers;
  readonly limits: Limits;
  readonly now: () => number;
}

/** All that a front end to the games needs. */
export interface Services {
  readonly catalog: Catalog;
  readonly limits: Limits;
  readonly players: Players;
  readonly games: Pick<GameRepository, 'get'>;
  readonly lobby: Lobby;
  readonly commands: Commands;
  readonly analyst: Analyst;
}

export function createServices({ store, catalog, workers, limits, now }: Parts): Services {
  const players = new Players(store, now, limits.nameLength);
  const repository = new GameRepository(store, now);
  return {
    catalog,
    limits,
    players,
    games: repository,
    lobby: new Lobby({ store, repository, players, catalog, limits }),
    commands: new Commands(repository, catalog, workers),
    analyst: new Analyst(catalog, workers),
  };
}
