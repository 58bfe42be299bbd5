import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, PlacedTile, Update } from '../../client/api';
import type { LoadedState } from '../../client/live-game';
import { isMyTurn } from '../../client/seats';
import { plural } from '../../util/text';
import { focusBoard } from '../board/board';
import { layPlay, playOf, recallAll, shuffleRack, type Draft } from '../board/draft';
import { client } from '../connection';
import { Button, type ButtonProps } from '../ui/controls';
import { Confirm } from '../ui/dialog';
import { ChallengeButton } from './challenge';
import { ExchangeDialog } from './exchange-dialog';
import { HintDialog } from './hint-dialog';
import { endsGame } from './stalemate';

interface TurnButtonsProps {
  readonly state: LoadedState;
  readonly draft: Draft;
  readonly setDraft: (draft: Draft) => void;
  readonly score: number | undefined;
  readonly isBusy: boolean;
  readonly send: (request: () => Promise<Update>) => void;
  readonly onPlay: () => void;
  /** Tells why a button is grey. */
  readonly onRefuse: (reason: string) => void;
}

export const MUST_WAIT = 'No move can be made during the pause. Your tiles will wait.';
export const MUST_ACCEPT = 'That play ends the game. Accept it, or challenge it.';

function whyNoExchange({ bagCount, rules }: Game): string | undefined {
  if (bagCount === 0) return 'The bag is empty, so there is nothing to exchange for.';
  if (bagCount >= rules.exchangeMinBag) return undefined;
  return `An exchange needs ${plural(rules.exchangeMinBag, 'tile')} in the bag, and it holds ${bagCount}.`;
}

export function TurnButtons(props: TurnButtonsProps): JSX.Element {
  const { state, draft, setDraft, score, isBusy, send, onPlay, onRefuse } = props;
  const { game } = state;
  const { id, version: expectedVersion, outPlayWaits } = game;
  const [asking, setAsking] = useState<'exchange' | 'hint' | 'pass'>();
  const close = (): void => setAsking(undefined);
  const hasLaid = playOf(draft).length > 0;
  const whyWait = game.paused ? MUST_WAIT : isMyTurn(game) ? undefined : 'It is not your turn yet.';
  const whyNoMove = whyWait ?? (outPlayWaits ? MUST_ACCEPT : undefined);
  const offFor = (reason: string | undefined): Pick<ButtonProps, 'isOff' | 'onOffClick'> => ({
    isOff: isBusy || reason !== undefined,
    onOffClick: () => reason !== undefined && onRefuse(reason),
  });
  const giveUpTurn = (request: () => Promise<Update>): void => {
    setDraft(recallAll(draft));
    send(request);
  };
  const pass = (): void => giveUpTurn(() => client.pass(id, { expectedVersion }));
  const exchange = (tiles: string[]): void => giveUpTurn(() => client.exchange(id, { tiles, expectedVersion }));
  // The next thing to do is to type, or to press Enter, so the board takes the focus: after a dialog has given it back.
  const thenToBoard = (act: () => void): void => {
    act();
    setTimeout(focusBoard);
  };
  const lay = (tiles: readonly PlacedTile[]): void => thenToBoard(() => setDraft(layPlay(draft, tiles)));
  return (
    <div class="buttons turn">
      {hasLaid ? (
        <Button onClick={() => thenToBoard(() => setDraft(recallAll(draft)))}>Recall</Button>
      ) : (
        <Button label="Shuffle the rack" repeats onClick={() => setDraft(shuffleRack(recallAll(draft)))}>
          Shuffle
        </Button>
      )}
      <Button {...offFor(whyNoExchange(game) ?? whyNoMove)} onClick={() => setAsking('exchange')}>
        Exchange
      </Button>
      <Button {...offFor(whyWait)} onClick={() => (outPlayWaits ? pass() : setAsking('pass'))}>
        {outPlayWaits ? 'Accept' : 'Pass'}
      </Button>
      {!game.shared && (
        <Button {...offFor(outPlayWaits ? whyNoMove : undefined)} onClick={() => setAsking('hint')}>
          Hint
        </Button>
      )}
      <ChallengeButton {...{ state, isBusy, send, onRefuse }} />
      <Button
        kind="primary"
        {...offFor(whyNoMove ?? (hasLaid ? undefined : 'Put tiles on the board first.'))}
        onClick={() => thenToBoard(onPlay)}
      >
        Play{score !== undefined && ` ${score}`}
      </Button>
      {asking === 'exchange' && (
        <ExchangeDialog
          game={game}
          endsGame={endsGame(game, 'exchange')}
          tiles={draft.tiles}
          onClose={close}
          onExchange={exchange}
        />
      )}
      {asking === 'hint' && <HintDialog game={game} onClose={close} onLay={lay} />}
      {asking === 'pass' && (
        <Confirm title="Pass?" verb="Pass" onConfirm={pass} onClose={close}>
          {endsGame(game, 'pass') ? 'This pass ends the game.' : 'You keep your tiles, and score nothing this turn.'}
        </Confirm>
      )}
    </div>
  );
}
