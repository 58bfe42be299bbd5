import type { JSX } from 'preact';
import type { Game, Move, Review, Turn, TurnReview } from '../../client/api';
import { nameOf, scoreParts, warningText } from '../../client/wording';
import { MoveButton } from '../game/move-button';
import { Button } from '../ui/controls';

interface TurnAssessmentProps {
  readonly game: Game;
  readonly turn: Turn;
  readonly judged: TurnReview | undefined;
  /** The move that is on the board in place of the one that was made. */
  readonly shown: Move | undefined;
  readonly onShow: (move: Move | undefined) => void;
}

const BINGOS_SHOWN = 4;
const COSTLIEST_SHOWN = 3;

function summaryOf(judged: TurnReview | undefined): string {
  if (!judged) return 'There was nothing to choose.';
  if (judged.equityLost === null) return 'The record does not give the whole rack.';
  return judged.equityLost === 0
    ? 'No move was better.'
    : `${judged.equityLost.toFixed(1)} points short of the best move:`;
}

export function TurnAssessment({ game, turn, judged, shown, onShow }: TurnAssessmentProps): JSX.Element {
  const { best, equityLost, missedBingos = [], invalidWords = [] } = judged ?? {};
  const offer = (move: Move, key = 0): JSX.Element => (
    <MoveButton
      key={key}
      game={game}
      move={move}
      isShown={move === shown}
      onClick={() => onShow(move === shown ? undefined : move)}
    />
  );
  return (
    <section class="card stack" aria-label="This turn">
      <h2>This turn</h2>
      <div class="stack" role="status">
        {turn.type === 'play' && <p>{scoreParts(turn).join(' · ')}</p>}
        {invalidWords.length > 0 && <p class="problem">Not in the word list: {invalidWords.join(', ')}</p>}
        <p class={equityLost === 0 ? 'good' : undefined}>{summaryOf(judged)}</p>
      </div>
      {best && equityLost !== 0 && offer(best)}
      {missedBingos.length > 0 && (
        <div class="moves">
          <h3>Missed bingos</h3>
          {missedBingos.slice(0, BINGOS_SHOWN).map(offer)}
        </div>
      )}
      {turn.notes?.map((note, index) => (
        <p key={index} class="note">
          {note}
        </p>
      ))}
    </section>
  );
}

export function ReviewTotals({
  game,
  review,
  onStep,
}: {
  game: Game;
  review: Review;
  onStep: (number: number) => void;
}): JSX.Element {
  const costliest = review.turns
    .filter(({ equityLost }) => equityLost)
    .sort((a, b) => (b.equityLost ?? 0) - (a.equityLost ?? 0))
    .slice(0, COSTLIEST_SHOWN);
  return (
    <section class="card stack" aria-label="The whole game">
      <h2>The whole game</h2>
      <table class="totals">
        <thead>
          <tr>
            {['Player', 'Score', 'Points lost', 'Missed bingos', 'Invalid plays'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {review.seats.map(({ turnsJudged, equityLost, bingosMissed, phonies }, seat) => (
            <tr key={seat}>
              <td>
                <bdi>{nameOf(game, seat)}</bdi>
              </td>
              {[game.seats[seat].score, turnsJudged > 0 ? equityLost.toFixed(0) : '–', bingosMissed, phonies].map(
                (figure, column) => (
                  <td key={column}>{figure}</td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {costliest.length > 0 && (
        <div class="buttons">
          <span class="note">Costliest:</span>
          {costliest.map(({ number }) => (
            <Button key={number} kind="quiet" onClick={() => onStep(number)}>
              Turn {number}
            </Button>
          ))}
        </div>
      )}
      <p class="note">A move is worth its score plus the value of the tiles that it keeps.</p>
      {review.warnings.map((warning, index) => (
        <p key={index} class="note">
          {warningText(warning)}
        </p>
      ))}
    </section>
  );
}
