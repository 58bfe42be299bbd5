import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Move, Square } from '../../client/api';
import { isSameSquare } from '../../client/squares';
import { nameOf, turnText } from '../../client/wording';
import { ReadOnlyBoard, symbolOf } from '../board/board';
import type { SquareAppearance } from '../board/square';
import { TileRow } from '../board/tile';
import { ZoomButton } from '../board/zoom-button';
import { client } from '../connection';
import { GameLayout } from '../game/game-layout';
import type { GameProps } from '../game/use-live-game';
import { useQuery } from '../requests';
import { gameLink } from '../route';
import { useStoredState } from '../storage';
import { Button, ErrorMessage, Title } from '../ui/controls';
import { ReviewTotals, TurnAssessment } from './turn-assessment';

interface StepperProps {
  readonly number: number;
  readonly count: number;
  readonly onStep: (number: number) => void;
}

function Stepper({ number, count, onStep }: StepperProps): JSX.Element {
  return (
    <div class="stepper">
      <Button isOff={number <= 1} onClick={() => onStep(number - 1)}>
        Previous
      </Button>
      <input
        type="range"
        aria-label="Turn"
        min={1}
        max={count}
        value={number}
        onInput={({ currentTarget }) => onStep(currentTarget.valueAsNumber)}
      />
      <Button kind="primary" isOff={number >= count} onClick={() => onStep(number + 1)}>
        Next
      </Button>
    </div>
  );
}

/** A walk through the game, turn by turn, with what the engine makes of each. */
export function ReviewScreen({ state: { game } }: GameProps): JSX.Element {
  const { id } = game;
  const [wanted, setWanted] = useStoredState('sessionStorage', `review.${id}`, 1);
  const [isZoomed, setZoomed] = useState(false);
  const [shown, setShown] = useState<Move>();
  // The history is read again, since the end of the game has uncovered every rack in it.
  const history = useQuery(useCallback(() => client.history(id), [id]));
  const review = useQuery(useCallback(() => client.review(id), [id]));
  const position = useQuery(
    useCallback(async () => ({ number: wanted, before: await client.game(id, wanted) }), [id, wanted]),
  );
  const { number = 1, before = game } = position.data ?? {};
  const turns = history.data ?? [];
  const turn = position.data && turns.at(number - 1);
  const judged = review.data?.turns.find((each) => each.number === number);
  const lookOf = (square: Square): SquareAppearance => {
    const placed = (shown ?? turn)?.tiles?.find((tile) => isSameSquare(tile, square));
    if (!placed) return { tile: before.board[square.row][square.col] };
    return { tile: symbolOf(placed), mark: shown ? 'laid' : 'last' };
  };
  const step = (to: number): void => {
    setShown(undefined);
    setWanted(to);
  };
  return (
    <GameLayout game={game}>
      <div class="standing">
        <div class="heading">
          <Title text="Review" isShown />
          <div class="buttons">
            <ZoomButton game={game} isZoomed={isZoomed} onZoom={setZoomed} />
            <a class="button quiet" href={gameLink(id)}>
              Back to the game
            </a>
          </div>
        </div>
        <p class="status" role="status">
          {history.data?.length === 0 && 'No turn has been taken.'}
          {turn && (
            <>
              <strong>
                Turn {number} of {turns.length}
              </strong>{' '}
              {turnText(game, turn)} Total: {turn.total}.
            </>
          )}
        </p>
      </div>
      <ReadOnlyBoard game={game} isZoomed={isZoomed} lookOf={lookOf} />
      <div class="hand">
        {turn && <TileRow game={game} tiles={turn.rack ?? []} label={`The rack of ${nameOf(game, turn.seat)}`} />}
        {turns.length > 0 && <Stepper number={wanted} count={turns.length} onStep={step} />}
      </div>
      <div class="side scrolls">
        <ErrorMessage text={history.error ?? position.error ?? review.error} />
        {turn && review.data && (
          <TurnAssessment game={game} turn={turn} judged={judged} shown={shown} onShow={setShown} />
        )}
        {review.data && <ReviewTotals game={game} review={review.data} onStep={step} />}
      </div>
    </GameLayout>
  );
}
