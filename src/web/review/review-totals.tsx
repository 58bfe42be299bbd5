import type { JSX } from 'preact';
import { nameOf } from '../../client/wording';
import { CostliestTurns, type WholeGameProps } from './costliest-turns';
import { plainWarning } from './plain-warning';

export function ReviewTotals(props: WholeGameProps): JSX.Element {
  const { game, review } = props;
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
      {review.seats.map((_, seat) => (
        <CostliestTurns key={seat} {...props} seat={seat} />
      ))}
      <p class="note">A move is worth its score plus the value of the tiles that it keeps.</p>
      {review.warnings.map((warning, index) => (
        <p key={index} class="note">
          {plainWarning(warning)}
        </p>
      ))}
    </section>
  );
}
