import { alphagramsOf, anagramsOf } from '../../analysis/cards/alphagram';
import type { Catalog } from '../../catalog/catalog';
import type { CardRow } from '../../store/card-store';
import type { Database } from '../../store/database';
import { invalidField, Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import type { Time } from '../../util/time';
import type { Workers } from '../../workers/pool/pool';
import type { GameRepository } from '../games/game-repository';
import { MAX_CARDS, type Limits } from '../limits';
import { decodeKeys, pageOfRows, pageRequest, type Page, type PageRequest } from '../paging';
import type { Player } from '../players/player';
import { holdPlayer } from '../players/player-service';
import type { Requester } from '../requester';
import type { Recorder } from '../retries/recorder';
import type { ReviewService } from '../reviews/review-service';
import type { WordService } from '../words/word-service';
import { AnswerJudge, type Answer, type AnswerVerdict } from './answer-judge';
import { cardOf, newRowOf, type Card, type CardContent } from './card';
import { MistakeFinder } from './mistake-finder';
import { parseCardSearch } from './options';
import { afterAnswer } from './schedule';

export interface CardDependencies {
  readonly database: Database;
  readonly catalog: Catalog;
  readonly workers: Workers;
  readonly limits: Limits;
  readonly time: Time;
}

export interface CardSource {
  readonly game?: string;
  readonly seat?: number;
  readonly lexicon?: string;
  readonly search?: string | object;
}

export interface AddedCards {
  readonly added: number;
  readonly found: number;
  readonly review?: 'deep' | 'quick';
  readonly cutShort?: true;
}

export interface CardQuery extends Partial<PageRequest> {
  readonly due?: boolean;
  readonly kind?: CardContent['kind'];
}

export interface ListedCard extends Card {
  /** Of an alphagram whose word list is here. */
  readonly wordCount?: number;
}

export type AnswerResult = AnswerVerdict & { readonly dueAt: number };

interface FoundCards extends Pick<AddedCards, 'review' | 'cutShort'> {
  readonly contents: readonly CardContent[];
}

const CURSOR_KEYS = 3;

function noSuchCard(id: string): Refusal {
  return new Refusal('not-found', `You have no card ${quoted(id)}.`);
}

function requireOneSource(source: CardSource): void {
  const [given, other] = [
    (['game', 'seat'] as const).find((field) => source[field] !== undefined),
    (['search', 'lexicon'] as const).find((field) => source[field] !== undefined),
  ];
  if (given && other) throw invalidField(given, `cannot be given together with "${other}"`);
  if ((source.game ?? source.search) === undefined)
    throw invalidField(other ? 'search' : 'game', 'is required: give "game" and "seat", or "lexicon" and "search"');
}

/** A player's cards. Searches run before a transaction, and never in one. */
export class CardService {
  private readonly mistakes: MistakeFinder;
  private readonly judge: AnswerJudge;

  constructor(
    private readonly dependencies: CardDependencies,
    private readonly repository: GameRepository,
    reviews: ReviewService,
    private readonly words: WordService,
  ) {
    const { catalog, database, workers, limits } = dependencies;
    this.mistakes = new MistakeFinder(catalog, database.stores.games, reviews);
    this.judge = new AnswerJudge(catalog, workers, database.stores.games, limits.searchMs);
  }

  async add(
    player: Player,
    source: CardSource,
    record?: Recorder<AddedCards>,
    requester?: Requester,
  ): Promise<AddedCards> {
    const { database, time } = this.dependencies;
    const { contents, review, cutShort } = await this.find(player, source, requester);
    const rows = contents.map(newRowOf);
    return database.transaction(async (stores) => {
      await holdPlayer(stores, player);
      const added = await stores.cards.add(player.id, rows, time.now());
      const count = await stores.cards.count(player.id);
      if (count > MAX_CARDS) {
        const cause = `You may have ${MAX_CARDS} cards (cards), and this would make ${count}.`;
        throw new Refusal('too-large', `${cause} Delete some first.`);
      }
      // A card that the quick review made must not contradict the deep one.
      for (const row of review === 'deep' ? rows : []) await stores.cards.replaceContent(player.id, row);
      const result = { added, found: rows.length, review, cutShort };
      await record?.(stores, result);
      return result;
    });
  }

  async list(player: Player, { due, kind, ...page }: CardQuery): Promise<Page<ListedCard> & { total: number }> {
    const { database, time } = this.dependencies;
    const { limit, cursor } = pageRequest(page);
    const filter = { kind, dueBy: due ? time.now() : undefined, dueAfter: due === false ? time.now() : undefined };
    const rows = await database.stores.cards.list(player.id, filter, decodeKeys(cursor, CURSOR_KEYS), limit + 1);
    const { items, nextCursor } = pageOfRows(rows, limit, ({ isNew, dueAt, place }) => [isNew, dueAt, place]);
    const total = await database.stores.cards.count(player.id, filter);
    return { items: items.map((row) => this.listed(row)), nextCursor, total };
  }

  async answer(
    player: Player,
    id: string,
    answer: Answer,
    record?: Recorder<AnswerResult>,
    requester?: Requester,
  ): Promise<AnswerResult> {
    const { database, time } = this.dependencies;
    const row = await database.stores.cards.find(player.id, id);
    if (!row) throw noSuchCard(id);
    const verdict = await this.judge.judge(cardOf(row).content, answer, requester);
    return database.transaction(async (stores) => {
      const locked = await stores.cards.lock(player.id, id);
      if (!locked) throw noSuchCard(id);
      const { memory, dueAt } = afterAnswer(locked.memory, verdict.correct, time.now());
      await stores.cards.reschedule(id, memory, dueAt);
      const result = { ...verdict, dueAt };
      await record?.(stores, result);
      return result;
    });
  }

  async delete(player: Player, id: string): Promise<void> {
    if (!(await this.dependencies.database.transaction(({ cards }) => cards.delete(player.id, id))))
      throw noSuchCard(id);
  }

  deleteAll(player: Player, kind: CardContent['kind']): Promise<void> {
    return this.dependencies.database.transaction(({ cards }) => cards.deleteAllOf(player.id, kind));
  }

  private async find(player: Player, source: CardSource, requester?: Requester): Promise<FoundCards> {
    const { catalog } = this.dependencies;
    requireOneSource(source);
    if (source.game !== undefined)
      return this.mistakes.find(await this.repository.get(source.game), player, source.seat, requester);
    const lexicon = catalog.requestedLexicon(source.lexicon) ?? catalog.defaultLexicon;
    const { limit, offset, ...search } = parseCardSearch(source.search ?? {});
    const { matches } = await this.words.find(lexicon, search, { limit, offset }, requester);
    const words = matches.map(({ tiles }) => tiles);
    return {
      contents: alphagramsOf(lexicon, words).map((tiles) => ({ kind: 'alphagram', lexicon: lexicon.id, tiles })),
    };
  }

  private listed(row: CardRow): ListedCard {
    const card = cardOf(row);
    if (card.content.kind !== 'alphagram') return card;
    const lexicon = this.dependencies.catalog.findLexicon(card.content.lexicon);
    return { ...card, wordCount: lexicon && anagramsOf(lexicon, card.content.tiles).total };
  }
}
