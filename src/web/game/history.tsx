import type { JSX } from 'preact';
import type { Game, Turn } from '../../client/api';
import { actionText, nameOf, plainWord, startSquareText, scoreParts, signed } from '../../client/wording';
import { Scroller } from '../ui/scroller';

function Deed({ game, turn }: { game: Game; turn: Turn }): JSX.Element {
  if (turn.type !== 'play') return <>{actionText(game, turn)}</>;
  const parts = scoreParts(turn);
  return (
    <>
      <b>{plainWord(turn.word ?? '')}</b> <span class="note">at {startSquareText(game, turn)}</span>
      {parts.length > 1 && (
        <div class="note">
          {parts.map((part, index) => (
            <span key={index}>{part} </span>
          ))}
        </div>
      )}
    </>
  );
}

export function HistoryPanel({ game, turns }: { game: Game; turns: readonly Turn[] }): JSX.Element {
  if (turns.length === 0) return <p class="note">No turn has been taken yet.</p>;
  return (
    <Scroller label="Turns">
      <table class="history">
        <thead>
          <tr>
            {['Player', 'Turn', 'Score', 'Total'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {turns.map((turn) => (
            <tr key={turn.number}>
              <td>
                <bdi>{nameOf(game, turn.seat)}</bdi>
              </td>
              <td>
                <Deed game={game} turn={turn} />
              </td>
              <td>{turn.score === 0 ? 0 : signed(turn.score)}</td>
              <td>{turn.total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
