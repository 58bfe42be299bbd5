import type { Catalog } from '../../catalog/catalog';
import { secureRandom, shuffled } from '../../core/random';
import { fillBag } from '../../rules/state/opening';
import { allTiles } from '../../rules/state/state';
import type { Stores } from '../../store/database';
import { Refusal } from '../../util/refusal';
import { authorize } from '../access/policy';
import { holds } from '../access/seats';
import type { Game, GameLog, Seat } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import type { GameTransaction } from '../games/game-transaction';
import type { Player } from '../players/player';
import { holdPlayer } from '../players/player-service';
import { addressGroupOf } from '../requester';
import type { Recorder } from '../retries/recorder';
import { invitationOf } from './invitations';
import type { Joined, TableService } from './table-service';

/** The next seat goes first. The seat of a player who has gone is open to anyone. */
async function seatsFor(stores: Stores, { seats }: Game, asker: Player): Promise<Seat[]> {
  const next: Seat[] = [];
  for (const seat of [...seats.slice(1), seats[0]]) {
    if (seat.kind !== 'human') next.push(seat);
    else if (holds(asker, seat)) {
      next.push({ kind: 'human', name: seat.name, playerId: asker.id, handle: asker.handle, bot: seat.bot });
    } else {
      const invite = await invitationOf(stores, asker.id, seat.playerId);
      next.push({ kind: 'open', invite: invite && { ...invite, name: seat.name } });
    }
  }
  return next;
}

/** A finished table has one rematch. The first to ask makes it, and the others join it. */
export class RematchService {
  constructor(
    private readonly repository: GameRepository,
    private readonly tables: TableService,
    private readonly catalog: Catalog,
  ) {}

  async rematch(gameId: string, player: Player, record?: Recorder<Joined>, address?: string): Promise<Joined> {
    const found = await this.repository.run<Joined | { rematchId: string; bot?: boolean }>(
      { gameId, player },
      async (transaction) => {
        const { game, stores } = transaction;
        authorize(player, game, 'rematch');
        if (game.state.status !== 'finished') {
          throw new Refusal('game-not-finished', 'Ask for a rematch once this game has finished.');
        }
        const { rematchId, seats } = game;
        if (rematchId !== undefined && (await stores.games.versionOf(rematchId)) !== undefined) {
          return {
            rematchId,
            bot: seats.some((seat) => seat.kind === 'human' && holds(player, seat) && seat.bot) || undefined,
          };
        }
        const joined = { game: await this.open(transaction, player, address), player };
        await record?.(stores, joined);
        return joined;
      },
    );
    return 'game' in found
      ? found
      : this.tables.join(found.rematchId, player, { bot: found.bot, isReturning: true }, record);
  }

  /** It has the same tiles, board and rules, and always a fresh draw. */
  private async open(transaction: GameTransaction, asker: Player, address?: string): Promise<Game> {
    const { game, stores, uptime } = transaction;
    const { state, table, heading, autoplay } = game;
    const { id, revision } = this.catalog.findLexicon(game.lexicon.id) ?? this.catalog.pinnedLexicon(game.lexicon);
    await holdPlayer(stores, asker);
    const log: GameLog = [
      {
        type: 'created',
        ownerId: asker.id,
        lexicon: { id, revision },
        setup: state.setup,
        seats: await seatsFor(stores, game, asker),
        fixedDraw: false,
        comments: [],
        heading: game.tournament ? undefined : heading,
        table: table && { ...table, randomOrder: false },
        autoplay,
        addressGroup: autoplay ? addressGroupOf(address) : undefined,
        clockZero: uptime,
      },
      ...fillBag(state.setup, shuffled(allTiles(state), secureRandom)).events,
    ];
    const rematch = await transaction.createAnother(log);
    await transaction.append([{ type: 'rematch-made', gameId: rematch.id }]);
    return rematch;
  }
}
