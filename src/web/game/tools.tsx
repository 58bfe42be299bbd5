import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isHotSeat, isMyComputerGame, maySeeAllRacks, mySeatsInPlay } from '../../client/seats';
import { nameOf } from '../../client/wording';
import { focusBoard } from '../board/board';
import { client } from '../connection';
import { useMutation } from '../requests';
import { goTo, reviewLink } from '../route';
import { Button, ErrorMessage } from '../ui/controls';
import { Confirm } from '../ui/dialog';
import { PauseButton } from './pause-button';
import { ruleSummaryOf } from './rule-summary';
import { SaveDialog } from './save-dialog';
import { SeatChoice } from './seat-choice';
import type { GameProps } from './use-live-game';

interface ToolsProps extends GameProps {
  /** The caller's seat, while it is in play. */
  readonly seat: number | undefined;
}

/** What is done to a game less often than a move. */
export function Tools({ live, state, seat }: ToolsProps): JSX.Element {
  const { game, turns } = state;
  const { id, version: expectedVersion } = game;
  const { isBusy, error, run } = useMutation();
  const [isSaving, setSaving] = useState(false);
  const [warning, setWarning] = useState<'review' | 'save'>();
  // A scorekeeper has entered every rack that is known, and has Undo among the turn's buttons.
  const isKeepingScore = game.manual && game.status === 'active';
  const showsOtherRacks = game.seats.length > 1 && !isMyComputerGame(game) && !isKeepingScore;
  const [resigner, setResigner] = useState<number>();
  const [shuffledAt, setShuffledAt] = useState<number>();
  const shuffle = (): void => {
    run(async () => setShuffledAt((await live.apply(client.shuffle(id, { expectedVersion }))).game.version));
  };
  // The button goes with the last turn that can be undone, and the board is where play goes on.
  const undo = async (): Promise<void> => {
    if (!(await live.apply(client.undo(id, { expectedVersion }))).game.canUndo) focusBoard();
  };
  return (
    <section class="tools" aria-label="More">
      <div class="buttons">
        {game.canUndo && !isKeepingScore && (
          <Button kind="quiet" isOff={isBusy} onClick={() => run(undo)}>
            Undo
          </Button>
        )}
        {maySeeAllRacks(game) && (
          <Button
            kind="quiet"
            onClick={() =>
              isHotSeat(game) && game.status === 'active' && !isKeepingScore ? setWarning('save') : setSaving(true)
            }
          >
            Save
          </Button>
        )}
        {maySeeAllRacks(game) && game.status === 'active' && turns.length > 0 && (
          <Button kind="quiet" onClick={() => (showsOtherRacks ? setWarning('review') : goTo(reviewLink(id)))}>
            Review
          </Button>
        )}
        {seat !== undefined && !isKeepingScore && (
          <Button kind="quiet" isOff={isBusy || game.paused} onClick={shuffle}>
            Shuffle the bag
          </Button>
        )}
        {seat !== undefined && (
          <Button kind="quiet" isOff={isBusy || game.paused} onClick={() => setResigner(seat)}>
            Resign
          </Button>
        )}
      </div>
      {seat !== undefined && <PauseButton live={live} state={state} />}
      <p class="note" role="status">
        {shuffledAt === game.version && error === undefined && 'The bag has been shuffled.'}
      </p>
      <ErrorMessage text={error} />
      <p class="note rules">
        {ruleSummaryOf(game).join(' · ')}
        {game.deadline !== null && '. Time runs on while this page is closed.'}
      </p>
      {isSaving && <SaveDialog id={id} onClose={() => setSaving(false)} />}
      {warning === 'save' && (
        <Confirm
          title="Save the game so far?"
          verb="Save every rack"
          onConfirm={() => setSaving(true)}
          onClose={() => setWarning(undefined)}
        >
          The game is not over, and the file shows what everyone holds.
        </Confirm>
      )}
      {warning === 'review' && (
        <Confirm
          title="Review the game so far?"
          verb="Show every rack"
          onConfirm={() => goTo(reviewLink(id))}
          onClose={() => setWarning(undefined)}
        >
          The game is not over, and a review shows what everyone has held.
        </Confirm>
      )}
      {resigner !== undefined && (
        <Confirm
          title="Resign?"
          verb="Resign"
          onConfirm={() => run(() => live.apply(client.resign(id, { seat: resigner })))}
          onClose={() => setResigner(undefined)}
          field={
            <SeatChoice
              label="Who resigns"
              game={game}
              seats={mySeatsInPlay(game)}
              seat={resigner}
              onChoose={setResigner}
            />
          }
        >
          {nameOf(game, resigner)} will be out of this game{game.shared && ' for good'}.
        </Confirm>
      )}
    </section>
  );
}
