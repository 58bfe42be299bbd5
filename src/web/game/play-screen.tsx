import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isRefusal, messageOf } from '../../client/errors';
import { pause, persist } from '../../client/retry';
import { activeSeat, computerAwaitsRequest, isHotSeat, isMyTurn, isSeated } from '../../client/seats';
import { failedChallengeText, turnText, whoseTurn } from '../../client/wording';
import { ReadOnlyBoard } from '../board/board';
import { ZoomButton } from '../board/zoom-button';
import { ErrorMessage, Title } from '../ui/controls';
import { GameLayout } from './game-layout';
import { Panels } from './panels';
import { PlayerControls } from './player-controls';
import { Scoreboard } from './scoreboard';
import { SpectatorControls } from './spectator-controls';
import { Tools } from './tools';
import type { GameProps } from './use-live-game';

/** Long enough to see one's own play land. */
const BEFORE_COMPUTER_MS = 500;

/** Asks a computer that waits to be asked. Gives the reason if it cannot move. */
function useComputerPrompt({ live, state: { game } }: GameProps): string | undefined {
  const [failure, setFailure] = useState<string>();
  const dueAt = computerAwaitsRequest(game) && isSeated(game) ? game.version : undefined;
  useEffect(() => {
    setFailure(undefined);
    if (dueAt === undefined) return undefined;
    const interest = new AbortController();
    const prompt = async (): Promise<void> => {
      await pause(BEFORE_COMPUTER_MS, interest.signal);
      interest.signal.throwIfAborted();
      await live.apply(persist(() => live.client.computerMove(live.id, { expectedVersion: dueAt }), interest.signal));
    };
    prompt().catch((error: unknown) => {
      if (!interest.signal.aborted && !isRefusal(error, 'stale-version')) setFailure(messageOf(error));
    });
    return (): void => interest.abort();
  }, [live, dueAt]);
  return failure;
}

/** The newest turn. A challenge that cost the player is still told after the move that followed it. */
function latest({ game, turns }: GameProps['state']): string {
  const isOver = game.status === 'finished';
  const challenge = failedChallengeText(game);
  if (challenge !== undefined && (isOver || turns.at(-1)?.type === 'play')) {
    return game.seats[game.failedChallenger ?? 0].turnsToLose > 0 ? `${challenge} That costs a turn.` : challenge;
  }
  if (isOver) return '';
  const ownTurn = turns.slice(-game.seats.length, -1).findLast(({ seat }) => game.seats[seat].mine);
  const told = [...(ownTurn?.type === 'withdrawn' ? [ownTurn] : []), ...turns.slice(-1)];
  return told.map((turn) => turnText(game, turn)).join(' ');
}

export function PlayScreen(props: GameProps): JSX.Element {
  const { state } = props;
  const { game } = state;
  const failure = useComputerPrompt(props);
  const [isZoomed, setZoomed] = useState(false);
  const [shownSeat, setShownSeat] = useState<number>();
  // Where people share a screen, a rack is shown only in its own turn, and only once its player asks for it.
  const hasHand = game.status === 'active' && (isHotSeat(game) ? isMyTurn(game) : isSeated(game));
  const seat = hasHand ? activeSeat(game) : undefined;
  const isCovered = isHotSeat(game) && (seat === undefined || shownSeat !== seat);
  useLayoutEffect(() => setShownSeat(undefined), [seat]);
  return (
    <GameLayout game={game}>
      <Title text="Game" tab={whoseTurn(game)} />
      <div class="standing">
        <Scoreboard state={state} />
        <div class="status">
          <p class="heading">
            <strong role="status">{whoseTurn(game)}</strong>
            <span class="note">{game.bagCount} in the bag</span>
            <ZoomButton game={game} isZoomed={isZoomed} onZoom={setZoomed} />
          </p>
          <p class="latest">{latest(state)}</p>
        </div>
        <ErrorMessage text={failure} />
      </div>
      {seat === undefined || isCovered ? (
        <>
          <ReadOnlyBoard game={game} isZoomed={isZoomed} />
          <SpectatorControls {...props} coveredSeat={seat} onUncover={() => setShownSeat(seat)} />
        </>
      ) : (
        <PlayerControls key={seat} {...props} seat={seat} isZoomed={isZoomed} />
      )}
      <div class="side">
        <Panels {...props} seat={isCovered ? undefined : activeSeat(game)} />
        <Tools {...props} seat={seat} />
      </div>
    </GameLayout>
  );
}
