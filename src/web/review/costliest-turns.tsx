import type { JSX } from 'preact';
import type { Game, Turn } from '../../client/api';
import { actionText, nameOf, plainWord, tilesText } from '../../client/wording';
import { percentText, type ShownReview } from './shown-review';

export interface WholeGameProps {
  readonly game: Game;
  readonly turns: readonly Turn[];
  readonly review: ShownReview;
  readonly onStep: (number: number) => void;
}

const TURNS_SHOWN = 3;
/** Less would be shown as 0.0. */
const LEAST_COST = 0.05;

function madeText(game: Game, turn: Turn): string {
  if (turn.type === 'play') return `${plainWord(turn.word ?? '')} for ${turn.score}`;
  return turn.exchanged ? `exchanged ${tilesText(turn.exchanged)}` : actionText(game, turn);
}

/** Where one player fell furthest short of the best move. */
export function CostliestTurns(props: WholeGameProps & { seat: number }): JSX.Element | null {
  const { game, turns, review, seat, onStep } = props;
  const costliest = turns
    .filter((turn) => turn.seat === seat)
    .map((turn) => {
      const judged = review.turns.find(({ number }) => number === turn.number);
      return { turn, cost: judged?.equityLost ?? 0, chance: judged?.winLost ?? 0 };
    })
    .filter(({ cost, chance }) => cost >= LEAST_COST || chance > 0)
    .sort((a, b) => b.chance - a.chance || b.cost - a.cost)
    .slice(0, TURNS_SHOWN);
  if (costliest.length === 0) return null;
  const name = nameOf(game, seat);
  return (
    <div class="moves" role="group" aria-label={`Costliest turns of ${name}`}>
      <h3>
        Costliest turns of <bdi>{name}</bdi>
      </h3>
      {costliest.map(({ turn, cost, chance }) => (
        <button key={turn.number} class="move costly" onClick={() => onStep(turn.number)}>
          <span class="note">Turn {turn.number}</span> <b>{madeText(game, turn)}</b>{' '}
          <span class="note">cost {chance > 0 ? percentText(chance) : cost.toFixed(1)}</span>
        </button>
      ))}
    </div>
  );
}
