import { useCallback, useState } from 'preact/hooks';
import type { Card, CardAnswer, CardAnswerRequest, CardKind } from '../../client/api';
import { isRefusal } from '../../client/errors';
import { client } from '../connection';
import { useMutation, useQuery } from '../requests';

export interface Deck {
  /** The first card that is due, and has not been skipped. */
  readonly card?: Card;
  readonly dueCount: number;
  /** With no card to show: how many are not due yet, and when the first of them will be. */
  readonly later?: { readonly count: number; readonly dueAt?: string };
}

export interface Drill {
  readonly deck?: Deck;
  readonly card?: Card;
  /** The verdict on `card`, once it has been answered. */
  readonly result?: CardAnswer;
  readonly tally: { readonly right: number; readonly all: number };
  readonly isBusy: boolean;
  readonly error?: string;
  readonly setError: (error?: string) => void;
  readonly answer: (answer: CardAnswerRequest) => void;
  /** A card that has not been answered is skipped: it stays due. */
  readonly next: () => void;
  readonly remove: (which: 'this' | 'all') => void;
  /** Looks for due cards again, the skipped ones too. */
  readonly restart: () => void;
}

export type CardProps = Drill & { readonly card: Card };

/** A card stays on the screen until it has been left and the next has come, so a phone keeps its keyboard up. */
interface Held {
  readonly card: Card;
  readonly result?: CardAnswer;
  readonly isLeft?: boolean;
}

const LOOK_AGAIN_MS = 10_000;
const MAX_PAGE = 100;

async function readDeck(kind: CardKind | undefined, skipped: readonly string[], cursor?: string): Promise<Deck> {
  if (client.keyring.token === undefined) return { dueCount: 0, later: { count: 0 } };
  const limit = Math.min(skipped.length + 1, MAX_PAGE);
  const { items, total, nextCursor } = await client.cards({ due: true, kind, limit, cursor });
  const card = items.find(({ id }) => !skipped.includes(id));
  if (card) return { card, dueCount: total };
  if (nextCursor) return readDeck(kind, skipped, nextCursor);
  const later = await client.cards({ due: false, kind, limit: 1 });
  return { dueCount: total, later: { count: later.total, dueAt: later.items.at(0)?.dueAt } };
}

const isIdle = ({ card }: Deck): boolean => card === undefined;

export function useDrill(kind: CardKind | undefined): Drill {
  // A copy of the list asks the server again.
  const [skipped, setSkipped] = useState<readonly string[]>([]);
  const [held, setHeld] = useState<Held>();
  const [tally, setTally] = useState({ right: 0, all: 0 });
  const { isBusy, error, run, setError } = useMutation();
  const ask = useCallback(() => readDeck(kind, skipped), [kind, skipped]);
  const query = useQuery(ask, LOOK_AGAIN_MS, isIdle);
  const shown = held?.isLeft && query.isCurrent ? undefined : held;
  const card = shown?.card ?? query.data?.card;
  const leave = (ids: readonly string[]): void => {
    setHeld(card && { ...shown, card, isLeft: true });
    setSkipped(ids);
  };
  return {
    deck: query.data,
    card,
    result: shown?.result,
    tally,
    isBusy,
    error: error ?? query.error,
    setError,
    answer(answer): void {
      if (!card || shown) return;
      run(async () => {
        const result = await client.answerCard(card.id, answer);
        setHeld({ card, result });
        setTally({ right: tally.right + Number(result.correct), all: tally.all + 1 });
        setSkipped([...skipped]);
      });
    },
    next(): void {
      if (!card || isBusy || shown?.isLeft) return;
      setError(undefined);
      // The next card was fetched while the verdict was being read.
      if (shown) setHeld({ ...shown, isLeft: true });
      else leave([...skipped, card.id]);
    },
    remove(which): void {
      if (!card) return;
      run(async () => {
        await (which === 'all' ? client.deleteCards(card.kind) : client.deleteCard(card.id)).catch((cause: unknown) => {
          if (!isRefusal(cause, 'not-found')) throw cause;
        });
        leave([...skipped]);
      });
    },
    restart(): void {
      setHeld(undefined);
      setSkipped([]);
    },
  };
}
