/**
 * What is kept of each kind of result, and how the result is rebuilt from that. A receipt is saved with every move, so
 * it is a short array that points into the log. Receipts outlive an upgrade: add to one only at its end.
 */
import type { Warning } from '../../formats/game-record';
import type { Stores } from '../../store/database';
import { Refusal } from '../../util/refusal';
import type { SignInCode } from '../accounts/codes';
import type { ChatMessage } from '../chat/chat-service';
import type { Update } from '../games/command';
import { memberIdsOf, withEvents, type Game } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import type { OwnedGame } from '../games/game-service';
import type { ImportedGame } from '../games/importer';
import type { Caller, Player } from '../players/player';
import type { ReviewProgress } from '../reviews/stored-review';
import type { Joined } from '../tables/table-service';
import type { RequestKey } from './request-key';

export interface ReceiptContext {
  readonly caller: Caller;
  readonly key: RequestKey;
  readonly stores: Stores;
  readonly repository: GameRepository;
}

export interface ReceiptFormat<Result, Receipt> {
  /** For a command that commits several times. It records its result so far each time. */
  readonly hasSteps?: boolean;
  /** For a command that is one short transaction. Running a repeat and rolling it back is cheaper than always looking first. */
  readonly isQuick?: boolean;
  write(result: Result, context: ReceiptContext): Receipt;
  read(receipt: Receipt, context: ReceiptContext): Promise<Result> | Result;
}

/** Null for the caller. A new player is encrypted, because of their token. */
export type PlayerReceipt = string | null;

export function gone(what: string): Refusal {
  return new Refusal('not-found', `This request was carried out before, but its ${what} has been deleted since.`);
}

async function gameAt(id: string, version: number, { stores, repository }: ReceiptContext): Promise<Game> {
  // The cache keeps a deleted game for a moment.
  const exists = (await stores.games.versionOf(id)) !== undefined;
  let game = exists ? await repository.findVersion(id, version) : undefined;
  if (!game) throw gone('game');
  // A player who has been deleted since is not named again, even if they had left the game by then.
  for (const playerId of memberIdsOf(game)) {
    const isDeleted = (await stores.players.find(playerId))?.standing === 'deleted';
    if (isDeleted && !game.erasedIds.includes(playerId)) game = withEvents(game, [{ type: 'player-erased', playerId }]);
  }
  return game;
}

export const PLAYER_RECEIPT: ReceiptFormat<Player, PlayerReceipt> = {
  write: (player, { caller, key }) => (player.id === caller?.id ? null : key.encrypt(JSON.stringify(player))),
  read: (receipt, { caller, key }) => (receipt === null ? caller : JSON.parse(key.decrypt(receipt))) as Player,
};

export const CODE_RECEIPT: ReceiptFormat<SignInCode, [code: string, expiresAt: number]> = {
  write: ({ code, expiresAt }, { key }) => [key.encrypt(code), expiresAt],
  read: ([code, expiresAt], { key }) => ({ code: key.decrypt(code), expiresAt }),
};

export const EMPTY_RECEIPT: ReceiptFormat<void, null> = { write: () => null, read: () => undefined };

export const UPDATE_RECEIPT: ReceiptFormat<Update, [gameId: string, version: number, addedTurns: number]> = {
  isQuick: true,
  write: ({ game, turns }) => [game.id, game.version, turns.length],
  async read([gameId, version, addedTurns], context) {
    const game = await gameAt(gameId, version, context);
    return { game, turns: game.state.turns.slice(game.state.turns.length - addedTurns) };
  },
};

export const STEPWISE_UPDATE_RECEIPT: typeof UPDATE_RECEIPT = { ...UPDATE_RECEIPT, isQuick: false, hasSteps: true };

export const JOIN_RECEIPT: ReceiptFormat<Joined, [gameId: string, version: number, player: PlayerReceipt]> = {
  write: ({ game, player }, context) => [game.id, game.version, PLAYER_RECEIPT.write(player, context)],
  async read([gameId, version, player], context) {
    return { game: await gameAt(gameId, version, context), player: await PLAYER_RECEIPT.read(player, context) };
  },
};

export const NEW_GAME_RECEIPT: ReceiptFormat<OwnedGame, [gameId: string, owner: PlayerReceipt]> = {
  write: ({ game, owner }, context) => [game.id, PLAYER_RECEIPT.write(owner, context)],
  async read([gameId, owner], context) {
    return { game: await gameAt(gameId, 1, context), owner: await PLAYER_RECEIPT.read(owner, context) };
  },
};

export const IMPORT_RECEIPT: ReceiptFormat<ImportedGame, [gameId: string, owner: PlayerReceipt, warnings: Warning[]]> =
  {
    write: (imported, context) => [...NEW_GAME_RECEIPT.write(imported, context), imported.warnings],
    async read([gameId, owner, warnings], context) {
      return { ...(await NEW_GAME_RECEIPT.read([gameId, owner], context)), warnings };
    },
  };

export const REVIEW_RECEIPT: ReceiptFormat<
  ReviewProgress,
  [id: string, status: ReviewProgress['status'], turnCount: number]
> = {
  write: ({ id, status, turnCount }) => [id, status, turnCount],
  async read([id, status, turnCount], { stores }) {
    if (!(await stores.reviews.find(id))) throw gone('review');
    return { id, status, turnsDone: 0, turnCount };
  },
};

/** For a result that is short plain data, and holds no secret. */
export function wholeReceipt<Result>(): ReceiptFormat<Result, Result> {
  return { write: (result) => result, read: (receipt) => receipt };
}

/** The game's id is in the route, which a repeated request shares with the first. */
export function chatReceipt(gameId: string): ReceiptFormat<ChatMessage, number> {
  return {
    write: ({ id }) => id,
    async read(id, { stores }): Promise<ChatMessage> {
      const message = (await stores.chat.after(gameId, id - 1, 1)).at(0);
      if (message?.id !== id) throw gone('message');
      return message;
    },
  };
}
