import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whoseTurn } from '../../client/wording';
import { ReadOnlyBoard } from '../board/board';
import { ZoomButton } from '../board/zoom-button';
import { GameLayout } from '../game/game-layout';
import { Panels } from '../game/panels';
import { Scoreboard } from '../game/scoreboard';
import { SpectatorControls } from '../game/spectator-controls';
import { Status } from '../game/status';
import { Tools } from '../game/tools';
import type { GameProps } from '../game/use-live-game';
import { RecordNotes } from '../review/record-notes';
import { Title } from '../ui/controls';
import { EntryControls } from './entry-controls';
import { EntryHelp } from './entry-help';

/** A manual game, for its owner. */
export function ScorekeepingScreen(props: GameProps): JSX.Element {
  const { state } = props;
  const { game, turns } = state;
  const [isZoomed, setZoomed] = useState(false);
  const [panel, setPanel] = useState('History');
  const seat = game.toMove ?? undefined;
  const help = game.status === 'active' ? [{ name: 'Help', content: <EntryHelp game={game} /> }] : [];
  return (
    <GameLayout game={game} turns={turns}>
      <Title text="Scorekeeping" tab={whoseTurn(game)} />
      <div class="stage">
        <div class="standing">
          <Scoreboard state={state} />
          <Status state={state}>
            <ZoomButton game={game} isZoomed={isZoomed} onZoom={setZoomed} />
          </Status>
        </div>
        {game.status === 'active' ? (
          <EntryControls {...props} isZoomed={isZoomed} />
        ) : (
          <>
            <ReadOnlyBoard game={game} isZoomed={isZoomed} />
            <SpectatorControls {...props} />
          </>
        )}
      </div>
      <div class="side">
        <RecordNotes game={game} />
        <Panels {...props} seat={seat} more={help} open={panel} onOpen={setPanel} />
        <Tools {...props} seat={seat} />
      </div>
    </GameLayout>
  );
}
