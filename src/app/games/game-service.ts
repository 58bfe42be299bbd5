import type { Level } from '../../bots/levels';
import type { Catalog } from '../../catalog/catalog';
import type { Database } from '../../store/database';
import { invalidFields } from '../../util/refusal';
import { authorize } from '../access/policy';
import type { Limits } from '../limits';
import type { Page } from '../paging';
import type { Caller, Player } from '../players/player';
import type { PlayerService } from '../players/player-service';
import { addressGroupOf } from '../requester';
import { recordAs, type Recorder } from '../retries/recorder';
import type { Uptime } from '../scheduling/uptime';
import { requireVersion, type Command } from './command';
import type { Game, GameCreated } from './game';
import { listGames, type ListedGame, type ListQuery } from './game-list';
import type { GameRepository } from './game-repository';
import { sizeErrorOf } from './game-size';
import { prepareGame, type GameOptions, type PreparedGame } from './new-game';
import { fillSeats, requireUniqueNames } from './seating';

export interface OwnedGame {
  readonly game: Game;
  readonly owner: Player;
}

export interface GameServiceDependencies {
  readonly database: Database;
  readonly repository: GameRepository;
  readonly players: PlayerService;
  readonly catalog: Catalog;
  readonly limits: Limits;
  readonly uptime: Uptime;
}

/** Makes, finds, lists and deletes games. */
export class GameService {
  constructor(private readonly dependencies: GameServiceDependencies) {}

  get(id: string): Promise<Game> {
    return this.dependencies.repository.get(id);
  }

  async create(
    caller: Caller,
    options: GameOptions,
    record?: Recorder<OwnedGame>,
    address?: string,
  ): Promise<OwnedGame> {
    const { catalog, limits, players } = this.dependencies;
    const { level, seed, bag } = options;
    const name = options.name === undefined ? undefined : players.checkedName('name', options.name);
    const prepared = prepareGame(options, catalog, limits.nameLength);
    const sizeError = sizeErrorOf(prepared, limits);
    if (sizeError) throw invalidFields([sizeError]);
    return this.open(caller, prepared, { name, level, address, fixedDraw: (seed ?? bag) !== undefined }, record);
  }

  list(caller: Caller, query: ListQuery): Promise<Page<ListedGame>> {
    return listGames(this.dependencies.database.stores.games, caller, query);
  }

  delete(command: Command): Promise<void> {
    const { gameId, player } = command;
    return this.dependencies.repository.run({ gameId, player }, (transaction) => {
      authorize(player, transaction.game, 'delete');
      requireVersion(transaction.game, command);
      return transaction.delete();
    });
  }

  /** A caller with no token becomes a player in the same transaction, so a failure leaves neither behind. */
  async open(
    caller: Caller,
    prepared: PreparedGame,
    extras: { name?: string; level?: Level; address?: string; fixedDraw: boolean },
    record?: Recorder<OwnedGame>,
  ): Promise<OwnedGame> {
    const { players, repository, uptime } = this.dependencies;
    const { lexicon, state, table } = prepared;
    await uptime.catchUp();
    const { player: owner, save } = players.callerOrNew(caller, extras.name);
    const created: GameCreated = {
      type: 'created',
      ownerId: owner.id,
      lexicon: { id: lexicon.id, revision: lexicon.revision },
      setup: state.setup,
      seats: fillSeats(prepared.seats, { id: owner.id, name: extras.name ?? owner.name }, extras.level),
      seed: prepared.seed,
      fixedDraw: extras.fixedDraw,
      comments: prepared.comments,
      heading: prepared.heading,
      table,
      autoplay: prepared.autoplay,
      addressGroup: prepared.autoplay ? addressGroupOf(extras.address) : undefined,
      clockZero: uptime.now() - state.elapsedMs,
    };
    if (table) requireUniqueNames(created.seats);
    const owned = (game: Game): OwnedGame => ({ game, owner });
    return owned(await repository.create([created, ...prepared.events], save, recordAs(record, owned)));
  }
}
