import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Game, Update } from '../../client/api';
import { ConnectionError } from '../../client/errors';
import { isMyTurn, mayChallenge } from '../../client/seats';
import { focusBoard } from '../board/board';
import { EMPTY_DRAFT, fitted, layPlay, playOf, recallAll, shuffleRack, type Draft } from '../board/draft';
import { DraftBoard } from '../board/draft-board';
import { drop } from '../board/gestures';
import { Rack } from '../board/rack';
import { useDrag } from '../board/use-drag';
import { useKeys } from '../board/use-keys';
import { client } from '../connection';
import { useAction } from '../requests';
import { useKept } from '../storage';
import { Button, classes } from '../ui/controls';
import { Confirm } from '../ui/dialog';
import { ExchangeDialog } from './exchange-dialog';
import { HintDialog } from './hint-dialog';
import type { GameProps } from './use-live-game';
import { usePreview } from './use-preview';

interface HandProps extends GameProps {
  readonly seat: number;
  readonly isZoomed: boolean;
}

function prompt(game: Game, { direction, held }: Draft): string {
  if (game.outPlayWaits && isMyTurn(game)) return 'That play ends the game. Accept it, or challenge it.';
  if (direction) return 'Type, or tap tiles. Tap the arrow to turn it.';
  return held === undefined ? 'Drag or tap a tile, or pick a square and type.' : 'Now pick a square.';
}

/** The board, the rack and the turn's buttons, for a seat with tiles to place. */
export function Hand({ live, state: { game }, seat, isZoomed }: HandProps): JSX.Element {
  const { id, version: expectedVersion } = game;
  const { isBusy, error, run, setError } = useAction();
  const [asking, setAsking] = useState<'exchange' | 'hint' | 'pass'>();
  const [kept, keep] = useKept('sessionStorage', `draft.${id}.${seat}`, EMPTY_DRAFT);
  const draft = useMemo(() => fitted(kept, game, game.seats[seat].rack ?? []), [kept, game, seat]);
  const setDraft = (next: Draft): void => {
    setError(undefined);
    keep(next);
  };
  useLayoutEffect(() => {
    if (draft !== kept) keep(draft);
  }, [draft, kept, keep]);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, []);

  // A complaint is about the game as it stood.
  useLayoutEffect(() => setError(undefined), [expectedVersion, setError]);

  const tiles = playOf(draft);
  const preview = usePreview(game, tiles);
  const drag = useDrag((tile, target) => setDraft(drop(game, draft, tile, target)));
  const takeTurn = (request: () => Promise<Update>): void => {
    run(() =>
      live.apply(request()).catch((cause: unknown) => {
        // The answer was lost, but the stream has shown what came of it.
        if (!(cause instanceof ConnectionError) || live.state.game?.version === expectedVersion) throw cause;
      }),
    );
  };
  const giveUpTurn = (request: () => Promise<Update>): void => {
    keep(recallAll(draft));
    takeTurn(request);
  };
  const play = (): void => {
    if (isMyTurn(game)) takeTurn(() => client.play(id, { tiles, expectedVersion }));
    else setError('It is not your turn yet. The tiles will wait.');
  };
  const pass = (): void => giveUpTurn(() => client.pass(id, { expectedVersion }));
  const challenge = (): void => run(() => live.apply(client.challenge(id, { seat, expectedVersion })));
  const onKeyDown = useKeys({ game, draft, setDraft, onPlay: play, onComplaint: setError });
  const close = (): void => setAsking(undefined);
  const mustWait = isBusy || !isMyTurn(game);

  return (
    <div class="in-hand" onKeyDown={onKeyDown}>
      <DraftBoard game={game} draft={draft} setDraft={setDraft} drag={drag} isZoomed={isZoomed} />
      <div class="hand">
        <p
          class={classes({
            verdict: true,
            problem: error,
            scored: preview.score !== undefined,
            stale: preview.isStale && !error,
          })}
          role="status"
        >
          {error ?? preview.text ?? prompt(game, draft)}
        </p>
        <Rack game={game} draft={draft} setDraft={setDraft} drag={drag} />
        <div class="buttons turn">
          {tiles.length > 0 ? (
            <Button onClick={() => setDraft(recallAll(draft))}>Recall</Button>
          ) : (
            <Button label="Shuffle the rack" onClick={() => setDraft(shuffleRack(recallAll(draft)))}>
              Shuffle
            </Button>
          )}
          <Button isOff={mustWait || game.bagCount === 0} onClick={() => setAsking('exchange')}>
            Exchange
          </Button>
          <Button isOff={mustWait} onClick={() => (tiles.length > 0 ? setAsking('pass') : pass())}>
            {game.outPlayWaits ? 'Accept' : 'Pass'}
          </Button>
          {!game.shared && <Button onClick={() => setAsking('hint')}>Hint</Button>}
          {game.rules.invalidWord === 'challenge' && game.seats.length > 1 && (
            <Button isOff={isBusy || !mayChallenge(game)} onClick={challenge}>
              Challenge
            </Button>
          )}
          <Button kind="primary" isOff={mustWait || tiles.length === 0 || game.outPlayWaits} onClick={play}>
            Play{preview.score !== undefined && ` ${preview.score}`}
          </Button>
        </div>
      </div>
      {asking === 'exchange' && (
        <ExchangeDialog
          game={game}
          tiles={draft.tiles}
          onClose={close}
          onExchange={(chosen) => giveUpTurn(() => client.exchange(id, { tiles: chosen, expectedVersion }))}
        />
      )}
      {asking === 'hint' && <HintDialog game={game} onClose={close} onLay={(laid) => setDraft(layPlay(draft, laid))} />}
      {asking === 'pass' && (
        <Confirm title="Pass?" verb="Pass" onConfirm={pass} onClose={close}>
          The tiles on the board go back to your rack, and score nothing.
        </Confirm>
      )}
    </div>
  );
}
