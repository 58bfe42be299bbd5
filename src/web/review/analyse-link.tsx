import type { JSX } from 'preact';
import type { Game, NamedMove, Turn } from '../../client/api';
import { analysisLink } from '../analysis-link';
import type { ShownTurn } from './shown-review';

interface AnalyseLinkProps {
  readonly game: Game;
  readonly lexicon: string;
  readonly turn: Turn;
  readonly judged: ShownTurn;
}

/** Undefined for a move that the analysis could refuse, or that is not known in full. */
function namedMove(turn: Turn, { invalidWords, best }: ShownTurn): NamedMove | undefined {
  if (!best || invalidWords.length > 0) return undefined;
  if (turn.type === 'play') return { at: turn.at, word: turn.word };
  if (turn.type === 'pass') return {};
  return turn.exchanged && { tiles: turn.exchanged };
}

/** The review's position holds only what the mover knew. */
export function AnalyseLink({ game, lexicon, turn, judged }: AnalyseLinkProps): JSX.Element | null {
  const { position, number } = judged;
  if (position === null) return null;
  return (
    <a
      class="button"
      href={analysisLink({ position, lexicon, game: game.id, turn: number, move: namedMove(turn, judged) })}
    >
      Analyse this turn
    </a>
  );
}
