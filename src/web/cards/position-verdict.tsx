/** A position once it has been answered. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Card, CardAnswer, CardView, Move, Square, UnvaluedMove } from '../../client/api';
import { isSameSquare } from '../../client/squares';
import { moveText } from '../../client/wording';
import { analysisLink } from '../analysis-link';
import { ReadOnlyBoard, squareAppearance, symbolOf } from '../board/board';
import type { SquareAppearance } from '../board/square';
import { TileRow } from '../board/tile';
import { MoveButton } from '../game/move-button';
import { Button, classes } from '../ui/controls';
import { dueText, lossText, METHOD_TEXTS } from './card-wording';
import type { CardProps } from './use-drill';

export type ShownMove = 'solution' | 'answer' | 'mistake';

interface VerdictProps {
  readonly card: Card;
  readonly view: CardView;
  readonly result: CardAnswer;
  /** The one that is on the board. */
  readonly shown: ShownMove;
}

const HEADINGS: Record<ShownMove, string> = { solution: 'Best move', answer: 'Your answer', mistake: 'In the game' };

function moveIn(result: CardAnswer, which: ShownMove): UnvaluedMove | undefined {
  return which === 'solution' ? (result.solution as Move) : (result[which]?.move ?? undefined);
}

export function SolvedBoard(props: CardProps & VerdictProps & { isZoomed: boolean }): JSX.Element {
  const { view, result, shown, isZoomed, error, next } = props;
  const { correct, answer, solution, dueAt } = result;
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => buttons.current?.querySelector('button')?.focus(), []);
  const lookOf = (square: Square): SquareAppearance => {
    const placed = moveIn(result, shown)?.tiles?.find((tile) => isSameSquare(tile, square));
    return placed ? { tile: symbolOf(placed), mark: 'laid' } : squareAppearance(view, square);
  };
  const verdict = answer && `${correct ? 'Right' : 'Not this time'}. ${lossText(answer)} `;
  return (
    <>
      <ReadOnlyBoard game={view} isZoomed={isZoomed} lookOf={lookOf} />
      <div class="hand">
        <p class={classes({ verdict: true, scored: true, problem: error ?? (answer && !correct) })} role="alert">
          {error ?? `${verdict ?? ''}Best: ${moveText(view, solution as Move)}.`}
        </p>
        <TileRow game={view} tiles={view.rack} label="Rack" />
        <div ref={buttons} class="buttons turn solved">
          <p class="note">It comes back {dueText(dueAt)}.</p>
          <Button kind="primary" onClick={next}>
            Next
          </Button>
        </div>
      </div>
    </>
  );
}

export function PositionVerdict(props: VerdictProps & { onShow: (shown: ShownMove) => void }): JSX.Element {
  const { card, view, result, shown, onShow } = props;
  const { position, lexicon } = card;
  const show = (which: ShownMove): void => {
    onShow(which);
    document.querySelector('.frame')?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <section class="card stack" aria-label="Solution">
      {(['solution', 'answer', 'mistake'] as const).map((which) => {
        const [move, attempt] = [moveIn(result, which), which === 'solution' ? undefined : result[which]];
        return (
          (move ?? attempt) && (
            <div key={which} class="moves">
              <h2>{HEADINGS[which]}</h2>
              {move && <MoveButton game={view} move={move} isShown={which === shown} onClick={() => show(which)} />}
              <p class="note">{attempt ? lossText(attempt) : METHOD_TEXTS[result.method ?? 'equity']}</p>
            </div>
          )
        );
      })}
      {position && (
        <a class="button" href={analysisLink({ position, lexicon })}>
          Analyse
        </a>
      )}
    </section>
  );
}
