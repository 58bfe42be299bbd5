import type { Level } from '../../bots/levels';
import type { Catalog } from '../../catalog/catalog';
import type { Database, Stores } from '../../store/database';
import { invalidFields } from '../../util/refusal';
import { authorize, authorizeRatedTable } from '../access/policy';
import type { Limits } from '../limits';
import type { Page } from '../paging';
import type { Caller, Player } from '../players/player';
import type { PlayerService } from '../players/player-service';
import { addressGroupOf } from '../requester';
import { recordAs, type Recorder } from '../retries/recorder';
import type { Uptime } from '../scheduling/uptime';
import { invitationsFor } from '../tables/invitations';
import { requireVersion, type Command, type CommandTarget } from './command';
import { prepareFork, type ForkOptions } from './fork';
import type { Game, GameCreated, GameLog } from './game';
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

/** Makes, forks, finds, lists, archives and deletes games. */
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
    if (options.rated) authorizeRatedTable(caller);
    const name = options.name === undefined ? undefined : players.checkedName('name', options.name);
    const prepared = prepareGame(options, catalog, limits.nameLength);
    const sizeError = sizeErrorOf(prepared, limits);
    if (sizeError) throw invalidFields([sizeError]);
    return this.open(caller, prepared, { name, level, address, fixedDraw: (seed ?? bag) !== undefined }, record);
  }

  /** Makes a new game of that one, as it stood before a turn. */
  async fork(
    caller: Caller,
    id: string,
    options: ForkOptions,
    record?: Recorder<OwnedGame>,
    address?: string,
  ): Promise<OwnedGame> {
    const { limits, players } = this.dependencies;
    const source = await this.get(id);
    authorize(caller, source, 'fork');
    const name = options.name === undefined ? undefined : players.checkedName('name', options.name);
    const prepared = prepareFork(source, options, limits.nameLength);
    return this.open(caller, prepared, { name, level: options.level, address, fixedDraw: true }, record);
  }

  list(caller: Caller, query: ListQuery): Promise<Page<ListedGame>> {
    return listGames(this.dependencies.database.stores.games, caller, query);
  }

  /** It changes only the player's own lists, so the game keeps its version. */
  setArchived(target: CommandTarget<void> & { readonly player: Player }, isArchived: boolean): Promise<void> {
    return this.dependencies.repository.run(target, ({ game, stores }) => {
      authorize(target.player, game, 'archive');
      return stores.games.setArchived(game.id, target.player.id, isArchived);
    });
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
    const created: Omit<GameCreated, 'seats'> = {
      type: 'created',
      ownerId: owner.id,
      lexicon: { id: lexicon.id, revision: lexicon.revision },
      setup: state.setup,
      seed: prepared.seed,
      fixedDraw: extras.fixedDraw,
      comments: prepared.comments,
      heading: prepared.heading,
      table,
      opening: prepared.opening,
      autoplay: prepared.autoplay,
      manual: prepared.manual,
      addressGroup: prepared.autoplay ? addressGroupOf(extras.address) : undefined,
      clockZero: uptime.now() - state.elapsedMs,
    };
    const logFrom = async (stores: Stores): Promise<GameLog> => {
      await save(stores);
      const invites = await invitationsFor(stores, owner, prepared.seats);
      const seats = fillSeats(prepared.seats, { ...owner, name: extras.name ?? owner.name }, invites, extras.level);
      if (table) requireUniqueNames(seats);
      return [{ ...created, seats }, ...prepared.events];
    };
    const owned = (game: Game): OwnedGame => ({ game, owner });
    return owned(await repository.create(logFrom, recordAs(record, owned)));
  }
}
