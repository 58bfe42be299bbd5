import type { JSX } from 'preact';
import type { PastRating } from '../../client/api';
import { plural } from '../../util/text';
import { dateText, dateTimeText } from '../durations';
import { gridValues } from './graph-scale';
import { ratingText } from './rating-text';

const FIRST_RATING = 1500;
const [WIDTH, HEIGHT] = [400, 180];
/** The plot's edges, which leave room for the labels. */
const [LEFT, RIGHT, TOP, BOTTOM] = [42, WIDTH - 8, 10, HEIGHT - 26];
/** More dots than this would run together. */
const MOST_DOTS = 40;

function Plot({ ratings }: { ratings: readonly PastRating[] }): JSX.Element {
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  const values = [...(first.games === 1 ? [FIRST_RATING] : []), ...ratings.map(({ value }) => Math.round(value))];
  const grid = gridValues(values);
  const x = (index: number): number => LEFT + ((RIGHT - LEFT) * index) / Math.max(values.length - 1, 1);
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * (value - grid[0])) / (Math.max(...grid) - grid[0]);
  const summary =
    `Rating over ${plural(ratings.length, 'game')}: from ${values[0]} to ${ratingText(last)}. ` +
    `Lowest ${Math.min(...values)}, highest ${Math.max(...values)}.`;
  return (
    <svg class="graph" role="img" aria-label={summary} viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
      {grid.map((value) => (
        <g key={value}>
          <line x1={LEFT} x2={RIGHT} y1={y(value)} y2={y(value)} />
          <text x={LEFT - 8} y={y(value)} text-anchor="end" dominant-baseline="middle">
            {value}
          </text>
        </g>
      ))}
      <text x={LEFT} y={HEIGHT - 4}>
        {dateText(first.at)}
      </text>
      <text x={RIGHT} y={HEIGHT - 4} text-anchor="end">
        {dateText(last.at)}
      </text>
      <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
      {values.length <= MOST_DOTS &&
        values.map((value, index) => <circle key={index} cx={x(index)} cy={y(value)} r={3} />)}
    </svg>
  );
}

/** `ratings` come newest first, and there is at least one. Each game takes one step along the graph. */
export function RatingGraph({ ratings }: { ratings: readonly PastRating[] }): JSX.Element {
  return (
    <>
      <Plot ratings={ratings.toReversed()} />
      <details>
        <summary>As a table</summary>
        <table>
          <thead>
            <tr>
              {['Game', 'Finished', 'Rating'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ratings.map((rating) => (
              <tr key={rating.games}>
                <td>{rating.games}</td>
                <td>{dateTimeText(rating.at)}</td>
                <td>{ratingText(rating)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
