import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { activeSeat, isHotSeat, isMyTurn, isSeated, mySeats } from '../../client/seats';
import { whoseTurn } from '../../client/wording';
import { ReadOnlyBoard } from '../board/board';
import { ZoomButton } from '../board/zoom-button';
import { RecordNotes } from '../review/record-notes';
import { Title } from '../ui/controls';
import { unsentLine } from './chat';
import { ComputerFailure, useComputerPrompt } from './computer-prompt';
import { GameLayout } from './game-layout';
import { Panels, UnreadChatButton } from './panels';
import { PlayerControls } from './player-controls';
import { Scoreboard } from './scoreboard';
import { SpectatorControls } from './spectator-controls';
import { Status } from './status';
import { Tools } from './tools';
import { TournamentLine } from './tournament-line';
import type { GameProps } from './use-live-game';

export function PlayScreen(props: GameProps): JSX.Element {
  const { state } = props;
  const { game, turns } = state;
  const computer = useComputerPrompt(props, isSeated(game));
  const [isZoomed, setZoomed] = useState(false);
  const [panel, setPanel] = useState(unsentLine(game.id) === '' ? 'History' : 'Chat');
  const [shownSeat, setShownSeat] = useState<number>();
  // Where people share a screen, a rack is shown only in its own turn, and only once its player asks for it.
  const hasHand = game.status === 'active' && (isHotSeat(game) ? isMyTurn(game) : isSeated(game));
  const seat = hasHand ? activeSeat(game) : undefined;
  // Someone who has just resigned still holds the screen.
  const isCovered = mySeats(game).length > 1 && (seat === undefined || shownSeat !== seat);
  useLayoutEffect(() => setShownSeat(undefined), [seat]);
  return (
    <GameLayout game={game} turns={turns}>
      <Title text="Game" tab={whoseTurn(game)} />
      <div class="stage">
        <div class="standing">
          <TournamentLine game={game} />
          <Scoreboard state={state} />
          <Status state={state}>
            <UnreadChatButton state={state} onOpen={() => setPanel('Chat')} />
            <ZoomButton game={game} isZoomed={isZoomed} onZoom={setZoomed} />
          </Status>
          <ComputerFailure {...computer} />
        </div>
        {seat === undefined || isCovered ? (
          <>
            <ReadOnlyBoard game={game} isZoomed={isZoomed} />
            <SpectatorControls {...props} coveredSeat={seat} onUncover={() => setShownSeat(seat)} />
          </>
        ) : (
          <PlayerControls key={seat} {...props} seat={seat} isZoomed={isZoomed} />
        )}
      </div>
      <div class="side">
        {!game.tournament && <RecordNotes game={game} />}
        <Panels {...props} seat={isCovered ? undefined : activeSeat(game)} open={panel} onOpen={setPanel} />
        <Tools {...props} seat={seat} />
      </div>
    </GameLayout>
  );
}
