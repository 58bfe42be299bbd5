import type { JSX } from 'preact';
import type { Game, Turn } from '../../client/api';
import { actionText, moveText, nameOf, plainWord, tilesText } from '../../client/wording';
import { AddMistakeCards } from '../cards/add-cards';
import { OffensiveMark } from '../words/offensive-mark';
import { ShortList } from '../words/short-list';
import { percentText, type ShownReview, type ShownTurn } from './shown-review';

export interface WholeGameProps {
  readonly game: Game;
  readonly turns: readonly Turn[];
  readonly review: ShownReview;
  readonly onStep: (number: number) => void;
}

const MISTAKES_AT_FIRST = 3;

function madeText(game: Game, turn: Turn): string {
  if (turn.type === 'play') return `${plainWord(turn.word ?? '')} for ${turn.score}`;
  return turn.exchanged ? `exchanged ${tilesText(turn.exchanged)}` : actionText(game, turn);
}

function costText({ winLost, equityLost }: ShownTurn): string {
  return winLost ? percentText(winLost) : `${(equityLost ?? 0).toFixed(1)} pts`;
}

/** One player's mistakes, costliest first, each with the better move. */
export function Mistakes({ game, turns, review, seat, onStep }: WholeGameProps & { seat: number }): JSX.Element | null {
  const mistakes = review.seats[seat].mistakes.flatMap((wanted) =>
    review.turns.filter(({ number }) => number === wanted && number <= turns.length),
  );
  if (mistakes.length === 0) return null;
  const name = nameOf(game, seat);
  const show = (judged: ShownTurn): JSX.Element => {
    const { number, best } = judged;
    return (
      <button key={number} class="move mistake" onClick={() => onStep(number)}>
        <span class="note">Turn {number}</span> <b>{madeText(game, turns[number - 1])}</b>{' '}
        <span class="note">cost {costText(judged)}</span>{' '}
        {best && (
          <span class="note better">
            Better: {moveText(game, best)} {best.offensive && <OffensiveMark />}
          </span>
        )}
      </button>
    );
  };
  return (
    <div class="moves" role="group" aria-label={`Mistakes of ${name}`}>
      <h3>
        Mistakes of <bdi>{name}</bdi>
      </h3>
      <ShortList items={mistakes} few={MISTAKES_AT_FIRST} show={show} />
      <AddMistakeCards game={game} seat={seat} />
    </div>
  );
}
