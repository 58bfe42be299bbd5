import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game, Update } from '../../client/api';
import { ConnectionError } from '../../client/errors';
import { isMyTurn } from '../../client/seats';
import { focusBoard } from '../board/board';
import { playOf, type Draft } from '../board/draft';
import { DraftBoard } from '../board/draft-board';
import { drop } from '../board/gestures';
import { RackRow } from '../board/rack';
import { useDrag } from '../board/use-drag';
import { useDraft } from '../board/use-draft';
import { useKeys } from '../board/use-keys';
import { client } from '../connection';
import { useMutation } from '../requests';
import { classes } from '../ui/controls';
import { MUST_ACCEPT, MUST_WAIT, TurnButtons } from './turn-buttons';
import type { GameProps } from './use-live-game';
import { usePreview } from './use-preview';

interface PlayerControlsProps extends GameProps {
  readonly seat: number;
  readonly isZoomed: boolean;
}

function prompt(game: Game, { direction, held }: Draft): string {
  if (direction) return 'Type, or tap tiles. Tap the arrow to turn it.';
  if (held !== undefined) return 'Now pick a square.';
  return isMyTurn(game) ? 'Drag or tap a tile, or pick a square and type.' : 'You may lay tiles out while you wait.';
}

/** The board, the rack and the turn's buttons, for a seat with tiles to place. */
export function PlayerControls({ live, state, seat, isZoomed }: PlayerControlsProps): JSX.Element {
  const { game, isOffline } = state;
  const { id, version } = game;
  const { isBusy, error, run, setError } = useMutation();
  const [sentAt, setSentAt] = useState<number>();
  const [draft, keep] = useDraft(state, seat);
  const isSending = isBusy && sentAt === version;
  // A move that is on its way cannot be called back, so its tiles stay where they are.
  const setDraft = (next: Draft): void => {
    if (isSending) return;
    setError(undefined);
    keep(next);
  };
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, []);
  // A complaint is about the game, and the connection, as they stood.
  useLayoutEffect(() => setError(undefined), [version, isOffline, setError]);

  const send = (request: () => Promise<Update>): void => {
    run(async () => {
      setSentAt(version);
      await live.apply(request()).catch((cause: unknown) => {
        // The answer was lost, but the stream has shown what came of it.
        if (!(cause instanceof ConnectionError) || live.state.game?.version === version) throw cause;
      });
    });
  };
  const tiles = playOf(draft);
  const play = (): void => {
    if (game.paused) setError(MUST_WAIT);
    else if (isMyTurn(game)) send(() => client.play(id, { tiles, expectedVersion: version }));
    else setError('It is not your turn yet. The tiles will wait.');
  };
  const preview = usePreview(game, game.outPlayWaits || game.paused ? [] : tiles);
  const drag = useDrag((tile, target) => setDraft(drop(game, draft, tile, target)));
  const { onKeyDown, complaint } = useKeys({ game, draft, setDraft, onPlay: play });
  const mustAccept = game.outPlayWaits && isMyTurn(game) ? MUST_ACCEPT : undefined;
  const notice = isSending ? 'Sending…' : (error ?? complaint ?? (game.paused ? MUST_WAIT : mustAccept));
  const look = {
    verdict: true,
    problem: error ?? complaint,
    scored: preview.score !== undefined,
    stale: preview.isStale && !notice,
  };

  return (
    <div class="in-hand" onKeyDown={onKeyDown}>
      <DraftBoard game={game} draft={draft} setDraft={setDraft} drag={drag} isZoomed={isZoomed} />
      <div class="hand">
        <p class={classes(look)} role="status">
          {notice ?? preview.text ?? prompt(game, draft)}
        </p>
        <RackRow game={game} draft={draft} setDraft={setDraft} drag={drag} />
        <TurnButtons
          {...{ state, draft, setDraft, isBusy, send }}
          score={preview.score}
          onPlay={play}
          onRefuse={setError}
        />
      </div>
    </div>
  );
}
