import { LRUCache } from 'lru-cache';
import { isClearMistake, puzzleOf, type JudgedTurn } from '../../analysis/cards/puzzle';
import { chosenTurns } from '../../analysis/review/choices';
import { reviewInputOf } from '../../analysis/review/input';
import type { Review } from '../../analysis/review/review';
import type { Catalog } from '../../catalog/catalog';
import type { GameStore } from '../../store/game-store';
import { invalidField } from '../../util/refusal';
import { requireAnalysableGame } from '../access/fair-play';
import { authorize } from '../access/policy';
import { seatsHeld } from '../access/seats';
import type { Game } from '../games/game';
import type { Player } from '../players/player';
import type { Requester } from '../requester';
import type { ReviewService } from '../reviews/review-service';
import type { PositionContent } from './card';

export interface Mistakes {
  readonly contents: PositionContent[];
  readonly review: 'deep' | 'quick';
  readonly cutShort?: true;
}

interface JudgedMistakes extends Omit<Mistakes, 'contents'> {
  readonly turns: readonly JudgedTurn[];
}

const QUICK_REVIEWS_KEPT = 32;

function onlySeatOf(game: Game, player: Player): number {
  const held = seatsHeld(game, player);
  if (held.length !== 1) throw invalidField('seat', 'is required, unless you hold just one seat of the game');
  return held[0];
}

/** Finds a seat's clear mistakes, by the player's deep review if they have one, and otherwise by the quick review. */
export class MistakeFinder {
  /** An endgame that is not proved may come out otherwise in a second review, which would then add other cards. */
  private readonly quickMistakes = new LRUCache<string, JudgedMistakes>({ max: QUICK_REVIEWS_KEPT });

  constructor(
    private readonly catalog: Catalog,
    private readonly games: GameStore,
    private readonly reviews: ReviewService,
  ) {}

  async find(game: Game, player: Player, namedSeat?: number, requester?: Requester): Promise<Mistakes> {
    authorize(player, game, 'review', { seat: namedSeat });
    const seat = namedSeat ?? onlySeatOf(game, player);
    await requireAnalysableGame(this.games, game);
    const deep = await this.reviews.newestTurns(game, player);
    const { turns, ...source }: JudgedMistakes = deep
      ? { turns: deep.filter(isClearMistake), review: 'deep' }
      : await this.byQuickReview(game, player, requester);
    const input = reviewInputOf(this.catalog, game);
    const contents = chosenTurns(input).flatMap((turn) => {
      const number = turn.before.turns.length + 1;
      const judged = turns.find((each) => each.number === number && each.seat === seat);
      const puzzle = judged && puzzleOf(input, turn, judged);
      return puzzle ? ({ kind: 'position', gameId: game.id, turn: number, ...puzzle } as const) : [];
    });
    return { contents, ...source };
  }

  private async byQuickReview(game: Game, player: Player, requester?: Requester): Promise<JudgedMistakes> {
    const key = `${game.id} ${game.version}`;
    const known = this.quickMistakes.get(key);
    if (known) return known;
    const { turns, warnings } = JSON.parse(await this.reviews.quick(game, player, requester)) as Review;
    const clear = turns.filter(isClearMistake).map((turn) => ({ ...turn, missedBingos: [] }));
    const mistakes = { turns: clear, review: 'quick' } as const;
    if (warnings.some(({ code }) => code === 'cut-short')) return { ...mistakes, cutShort: true };
    this.quickMistakes.set(key, mistakes);
    return mistakes;
  }
}
