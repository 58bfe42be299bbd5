import type { JSX } from 'preact';
import { nameOf } from '../../client/wording';
import { plural } from '../../util/text';
import { Mistakes, type WholeGameProps } from './mistakes';
import { plainWarning } from './plain-warning';
import { percentText } from './shown-review';

function lossText(points: number, chance: number | undefined): string {
  return chance === undefined ? points.toFixed(0) : percentText(chance);
}

export function ReviewTotals(props: WholeGameProps): JSX.Element {
  const { game, review } = props;
  const isDeep = review.seats.some(({ winLost }) => winLost !== undefined);
  const unjudged = review.turns.filter(({ best }) => !best).length;
  return (
    <section class="card stack" aria-label="The whole game">
      <h2>The whole game</h2>
      <table class="totals">
        <thead>
          <tr>
            {['Player', 'Score', isDeep ? 'Chance lost' : 'Points lost', 'Missed bingos', 'Invalid plays'].map(
              (heading) => (
                <th key={heading}>{heading}</th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {review.seats.map(({ turnsJudged, equityLost, winLost, bingosMissed, phonies }, seat) => (
            <tr key={seat}>
              <td>
                <bdi>{nameOf(game, seat)}</bdi>
              </td>
              {[
                game.seats[seat].score,
                turnsJudged > 0 ? lossText(equityLost, winLost) : '–',
                turnsJudged > 0 ? bingosMissed : '–',
                phonies,
              ].map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {review.seats.map((_, seat) => (
        <Mistakes key={seat} {...props} seat={seat} />
      ))}
      {unjudged > 0 && (
        <p class="note">
          The whole rack is not known for {unjudged} of {plural(review.turns.length, 'move')}. Those are not judged.
        </p>
      )}
      <p class="note">
        {isDeep
          ? 'A move is judged by its chance of winning. A gap that could be luck does not count.'
          : 'A move is worth its score plus the value of the tiles that it keeps. With the bag empty, two racks are played out.'}
      </p>
      {review.warnings.map((warning, index) => (
        <p key={index} class="note">
          {plainWarning(warning)}
        </p>
      ))}
    </section>
  );
}
