import type { JSX } from 'preact';
import type { Game, Turn } from '../../client/api';
import { historyOf, isTurn, placeOf, type HistoryEntry } from '../../client/history';
import { actionText, challengeText, nameOf, startSquareText, scoreParts, signed } from '../../client/wording';
import { dateTimeText } from '../durations';
import { Scroller } from '../ui/scroller';
import { paceOf, SLOW_MS } from '../waiting-room/pace';
import { TappableWord } from '../words/look-up';

function Deed({ game, turn }: { game: Game; turn: Turn }): JSX.Element {
  if (turn.type !== 'play') return <>{actionText(game, turn)}</>;
  const { words = [] } = turn;
  const parts = scoreParts(turn);
  return (
    <>
      <b>
        <TappableWord word={turn.word ?? ''} />
      </b>{' '}
      <span class="note">at {startSquareText(game, turn)}</span>
      {parts.length > 1 && (
        <div class="note">
          {words.map(({ word, score }, index) => (
            <span key={index}>
              <TappableWord word={word} /> {score}{' '}
            </span>
          ))}
          <span>{parts.slice(words.length)}</span>
        </div>
      )}
    </>
  );
}

/** In a game of one sitting, the times would only be clutter. */
function TurnTime({ game, turn: { madeAt } }: { game: Game; turn: Turn }): JSX.Element | null {
  if (madeAt === undefined || !game.shared) return null;
  const isSlow = paceOf(game.rules) === 'slow' || Date.parse(madeAt) - Date.parse(game.createdAt) > SLOW_MS;
  return isSlow ? (
    <div class="note">
      <time dateTime={madeAt}>{dateTimeText(madeAt)}</time>
    </div>
  ) : null;
}

function Row({ game, entry }: { game: Game; entry: HistoryEntry }): JSX.Element {
  return (
    <tr>
      <td>
        <bdi>{nameOf(game, isTurn(entry) ? entry.seat : entry.challenger)}</bdi>
      </td>
      {isTurn(entry) ? (
        <>
          <td>
            <Deed game={game} turn={entry} />
            <TurnTime game={game} turn={entry} />
          </td>
          <td>{entry.score === 0 ? 0 : signed(entry.score)}</td>
          <td>{entry.total}</td>
        </>
      ) : (
        <td colSpan={3}>{challengeText(entry)}</td>
      )}
    </tr>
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
          {historyOf(turns, game.failedChallenges).map((entry) => (
            <Row key={placeOf(entry)} game={game} entry={entry} />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
