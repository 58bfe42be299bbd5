import type { JSX } from 'preact';
import { chanceLines, type ChanceLine, type ChancePoint } from '../../client/chances';
import { mySeats } from '../../client/seats';
import { nameOf } from '../../client/wording';
import { classes, ROW_STEPS } from '../ui/controls';
import type { WholeGameProps } from './mistakes';
import { percentText } from './shown-review';

interface Point extends ChancePoint {
  readonly seat: number;
  readonly winLost: number;
}

const GRID = [1, 0.5, 0];
/** A smaller mistake has the same dot as any move. */
const MARKED_LOSS = 0.05;
const STEPS: typeof ROW_STEPS = { ...ROW_STEPS, Home: -Infinity, End: Infinity };

/** The arrow keys go from point to point, so the graph is one stop for the Tab key. */
function stepByKey(event: KeyboardEvent): void {
  const by = STEPS[event.key];
  if (by === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const next = buttons[Math.min(Math.max(from + by, 0), buttons.length - 1)];
  next.focus();
  next.click();
}

/** The chance of winning after each move. A point is a button, as high as the graph, that goes to its turn. */
export function ChanceGraph(props: WholeGameProps & { number: number }): JSX.Element | null {
  const { game, turns, review, number, onStep } = props;
  const lines = chanceLines(review.turns, game.seats.length, mySeats(game).at(0));
  if (lines.length === 0) return null;
  const lossAt = (at: number): number => review.turns.find((turn) => turn.number === at)?.winLost ?? 0;
  const points = lines
    .flatMap((line) =>
      line.points.map((point): Point => ({ ...point, seat: line.seat, winLost: lossAt(point.number) })),
    )
    .sort((a, b) => a.number - b.number);
  const lastTurn = review.turns[review.turns.length - 1].number;
  const x = (at: number): number => (100 * (at - 0.5)) / lastTurn;
  const y = (chance: number): number => 100 * (1 - chance);
  const pathOf = (line: ChanceLine): string =>
    line.points.map((each) => `${x(each.number)},${y(each.chance)}`).join(' ');
  const describe = ({ number: at, seat, chance, winLost }: Point): string => {
    const mover = nameOf(game, turns.at(at - 1)?.seat ?? seat);
    const mistake = winLost > 0 ? ` The move cost ${mover} ${percentText(winLost)}.` : '';
    return `After turn ${at}: ${percentText(chance)} for ${nameOf(game, seat)}.${mistake}`;
  };
  const current = points.find((point) => point.number === number);
  const tabStop = points.findLast((point) => point.number <= number) ?? points[0];
  return (
    <section class="card stack" aria-label="Chance of winning">
      <div class="heading">
        <h2>Chance of winning</h2>
        <ul class="chance-key plain note" aria-label="Lines">
          {lines.map(({ seat }, index) => (
            <li key={seat} data-line={index}>
              <svg viewBox="0 0 20 4" aria-hidden="true">
                <polyline points="0,2 20,2" />
              </svg>
              <bdi>{nameOf(game, seat)}</bdi>
            </li>
          ))}
        </ul>
      </div>
      <div class="chances" role="group" aria-label="Turns on the graph" onKeyDown={stepByKey}>
        {GRID.map((chance) => (
          <span key={chance} class="level note" style={{ top: `${y(chance)}%` }} aria-hidden="true">
            <span>{100 * chance}%</span>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {lines.map((line, index) => (
            <polyline key={line.seat} data-line={index} points={pathOf(line)} />
          ))}
        </svg>
        {points.map((point) => (
          <button
            key={point.number}
            class={classes({ point: true, costly: point.winLost >= MARKED_LOSS })}
            style={{ left: `${x(point.number)}%`, width: `${100 / lastTurn}%`, '--top': `${y(point.chance)}%` }}
            data-line={lines.findIndex(({ seat }) => seat === point.seat)}
            tabIndex={point === tabStop ? 0 : -1}
            aria-label={describe(point)}
            title={describe(point)}
            aria-current={point === current || undefined}
            onClick={() => onStep(point.number)}
          />
        ))}
      </div>
      <p class="note chance-caption">
        {current ? describe(current) : `Turn ${number} has no point on the graph.`}
        {points.some(({ winLost }) => winLost >= MARKED_LOSS) &&
          ` Diamonds mark mistakes of ${100 * MARKED_LOSS}% or more.`}
      </p>
    </section>
  );
}
