import type { JSX } from 'preact';
import { useCallback, useRef, useState } from 'preact/hooks';
import type { Game, Move, PlacedTile, Square, Turn } from '../../client/api';
import { mayCheckWords } from '../../client/seats';
import { isSameSquare } from '../../client/squares';
import { nameOf, tilesText, turnText } from '../../client/wording';
import { ReadOnlyBoard, symbolOf } from '../board/board';
import type { SquareAppearance } from '../board/square';
import { TileRow } from '../board/tile';
import { ZoomButton } from '../board/zoom-button';
import { client } from '../connection';
import { GameLayout } from '../game/game-layout';
import { SaveDialog } from '../game/save-dialog';
import { NextGameLink } from '../game/tournament-parts';
import type { GameProps } from '../game/use-live-game';
import { useQuery } from '../requests';
import { gameLink } from '../route';
import { useStoredState } from '../storage';
import { Button, ErrorMessage, Title } from '../ui/controls';
import { WordTool } from '../words/word-tool';
import { ChanceGraph } from './chance-graph';
import { DeepReviewCard } from './deep-review-card';
import { openPlayOf, withoutTurn } from './open-play';
import { RecordNotes } from './record-notes';
import { ReviewTotals } from './review-totals';
import { Stepper } from './stepper';
import { TurnAssessment } from './turn-assessment';
import { useDeepReview } from './use-deep-review';

/** A review shows every rack, and so may name the tiles of an exchange. */
function deedText(game: Game, turn: Turn): string {
  return turn.exchanged ? `${nameOf(game, turn.seat)} exchanged ${tilesText(turn.exchanged)}.` : turnText(game, turn);
}

function GameReview({ game, turnCount }: { game: Game; turnCount: number }): JSX.Element {
  const { id } = game;
  const [kept, setWanted] = useStoredState('sessionStorage', `review.${id}`, 1);
  // An undo may have taken that turn away.
  const wanted = Math.max(Math.min(kept, turnCount), 1);
  const [isZoomed, setZoomed] = useState(false);
  const [isSaving, setSaving] = useState(false);
  const [shown, setShown] = useState<readonly Move[]>([]);
  const side = useRef<HTMLDivElement>(null);
  // The history is read again, since the end of the game has uncovered every rack in it.
  const history = useQuery(useCallback(() => client.history(id), [id]));
  const analysis = useQuery(useCallback(() => client.review(id), [id]));
  const deep = useDeepReview(game);
  const position = useQuery(
    useCallback(async () => ({ number: wanted, before: await client.game(id, wanted) }), [id, wanted]),
  );
  const { number = 1, before = game } = position.data ?? {};
  const turns = history.data ?? [];
  const turn = position.data && turns.at(number - 1);
  const whole = deep.review?.status === 'done' ? deep.review : analysis.data;
  const review = whole && withoutTurn(whole, openPlayOf(game));
  const judged = review?.turns.find((each) => each.number === number);
  const lookOf = (square: Square): SquareAppearance => {
    const tileOf = (move: Move | Turn | undefined): PlacedTile | undefined =>
      move?.tiles?.find((tile) => isSameSquare(tile, square));
    const placed = (shown.length > 0 ? shown : [turn]).map(tileOf).find(Boolean);
    if (!placed) return { tile: before.board[square.row][square.col] };
    return { tile: symbolOf(placed), mark: placed === tileOf(shown.at(-1)) ? 'laid' : 'last' };
  };
  const step = (to: number): void => {
    setShown([]);
    setWanted(to);
    side.current?.scrollTo(0, 0);
  };
  // On a phone the lists lie below the board, which must come back into sight to show what was picked.
  const show = (moves: readonly Move[]): void => {
    setShown(moves);
    document.querySelector('.frame')?.scrollIntoView({ block: 'nearest' });
  };
  const jump = (to: number): void => {
    step(to);
    scrollTo(0, 0);
  };
  return (
    <GameLayout game={game} turns={turns.slice(0, number)}>
      <div class="standing">
        <div class="heading review-heading">
          <Title text="Review" isShown />
          <div class="buttons">
            <ZoomButton game={game} isZoomed={isZoomed} onZoom={setZoomed} />
            <Button kind="quiet" onClick={() => setSaving(true)}>
              Save
            </Button>
            <a class="button quiet" href={gameLink(id)} aria-label="Back to the game">
              Back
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
              {deedText(game, turn)} Total: {turn.total}.
            </>
          )}
        </p>
      </div>
      <ReadOnlyBoard game={game} isZoomed={isZoomed} lookOf={lookOf} />
      <div class="hand">
        {turn && <TileRow game={game} tiles={turn.rack ?? []} label={`The rack of ${nameOf(game, turn.seat)}`} />}
        {turns.length > 0 && <Stepper number={wanted} count={turns.length} onStep={step} />}
      </div>
      <div ref={side} class="side scrolls">
        {game.tournament && <NextGameLink game={game} />}
        <ErrorMessage text={history.error ?? position.error ?? analysis.error} />
        {!analysis.isCurrent && <p class="note">Going through the game…</p>}
        {review && <ChanceGraph game={game} turns={turns} review={review} number={wanted} onStep={step} />}
        {turn && review && (
          <TurnAssessment
            game={game}
            lexicon={review.lexicon}
            turn={turn}
            judged={judged}
            shown={shown}
            onShow={show}
          />
        )}
        {review?.turns.some(({ best }) => best) && <DeepReviewCard {...deep} />}
        {review && <ReviewTotals game={game} turns={turns} review={review} onStep={jump} />}
        <RecordNotes game={game} />
        <section class="card stack" aria-label="Words">
          <h2>Words</h2>
          {mayCheckWords(game) ? (
            <WordTool lexicon={review?.lexicon ?? game.lexicon} />
          ) : (
            <p class="note">An invalid word costs something in this game, so words can be looked up once it is over.</p>
          )}
        </section>
      </div>
      {isSaving && <SaveDialog id={id} onClose={() => setSaving(false)} />}
    </GameLayout>
  );
}

/** A walk through the game, turn by turn, with what the engine makes of each. A move or an undo starts it afresh. */
export function ReviewScreen({ state: { game, turns } }: GameProps): JSX.Element {
  return <GameReview key={`${turns.length} ${turns.at(-1)?.madeAt ?? ''}`} game={game} turnCount={turns.length} />;
}
