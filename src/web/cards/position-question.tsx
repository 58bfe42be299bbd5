import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { CardView } from '../../client/api';
import { focusBoard } from '../board/board';
import { EMPTY_DRAFT, playOf, recallAll, reconcileDraft, shuffleRack, type Draft } from '../board/draft';
import { DraftBoard } from '../board/draft-board';
import { drop } from '../board/gestures';
import { RackRow } from '../board/rack';
import { useDrag } from '../board/use-drag';
import { useKeys } from '../board/use-keys';
import { ExchangeDialog } from '../game/exchange-dialog';
import { Button, classes, type ButtonProps } from '../ui/controls';
import { useCardPreview } from './use-card-preview';
import type { CardProps } from './use-drill';

function prompt({ direction, held }: Draft): string {
  if (direction) return 'Type, or tap tiles. Tap the arrow to turn it.';
  return held === undefined
    ? 'Find the best move. Drag or tap a tile, or pick a square and type.'
    : 'Now pick a square.';
}

/** The board, the rack and the ways to answer. */
export function PositionQuestion(props: CardProps & { view: CardView; isZoomed: boolean }): JSX.Element {
  const { card, view: game, isZoomed, isBusy, error, setError, answer } = props;
  const [draft, keep] = useState(() => reconcileDraft(EMPTY_DRAFT, game, game.rack));
  const [isExchanging, setExchanging] = useState(false);
  useLayoutEffect(focusBoard, []);
  const setDraft = (next: Draft): void => {
    if (isBusy) return;
    setError(undefined);
    keep(next);
  };
  const placed = playOf(draft);
  const preview = useCardPreview(card, placed);
  const play = (): void => answer({ move: { placed } });
  const drag = useDrag((tile, target) => setDraft(drop(game, draft, tile, target)));
  const { onKeyDown, complaint } = useKeys({ game, draft, setDraft, onPlay: play });
  const recall = (): void => {
    setDraft(recallAll(draft));
    focusBoard();
  };
  const offFor = (isOff: boolean, reason: string): Pick<ButtonProps, 'isOff' | 'onOffClick'> => ({
    isOff: isBusy || isOff,
    onOffClick: () => isOff && setError(reason),
  });
  const problem = error ?? complaint;
  const look = { verdict: true, problem, scored: preview.score !== undefined, stale: preview.isStale && !problem };
  return (
    <div class="in-hand" onKeyDown={onKeyDown}>
      <DraftBoard {...{ game, draft, setDraft, drag, isZoomed }} />
      <div class="hand">
        <p class={classes(look)} role="status">
          {isBusy ? 'Checking…' : (problem ?? preview.text ?? prompt(draft))}
        </p>
        <RackRow {...{ game, draft, setDraft, drag }} />
        <div class="buttons turn">
          {placed.length > 0 ? (
            <Button onClick={recall}>Recall</Button>
          ) : (
            <Button label="Shuffle the rack" repeats onClick={() => setDraft(shuffleRack(draft))}>
              Shuffle
            </Button>
          )}
          <Button
            {...offFor(!game.canExchange, 'The bag holds too few tiles for an exchange.')}
            onClick={() => setExchanging(true)}
          >
            Exchange
          </Button>
          <Button isOff={isBusy} onClick={() => answer({ move: {} })}>
            Pass
          </Button>
          <Button isOff={isBusy} onClick={() => answer({ giveUp: true })}>
            Give up
          </Button>
          <Button kind="primary" {...offFor(placed.length === 0, 'Put tiles on the board first.')} onClick={play}>
            Play{preview.score !== undefined && ` ${preview.score}`}
          </Button>
        </div>
      </div>
      {isExchanging && (
        <ExchangeDialog
          game={game}
          tiles={draft.tiles}
          onClose={() => setExchanging(false)}
          onExchange={(tiles) => answer({ move: { tiles } })}
        />
      )}
    </div>
  );
}
