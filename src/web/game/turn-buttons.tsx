import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, PlacedTile, Update } from '../../client/api';
import { isMyTurn, mayChallenge } from '../../client/seats';
import { focusBoard } from '../board/board';
import { layPlay, playOf, recallAll, shuffleRack, type Draft } from '../board/draft';
import { client } from '../connection';
import { Button } from '../ui/controls';
import { Confirm } from '../ui/dialog';
import { ExchangeDialog } from './exchange-dialog';
import { HintDialog } from './hint-dialog';

interface TurnButtonsProps {
  readonly game: Game;
  readonly seat: number;
  readonly draft: Draft;
  readonly setDraft: (draft: Draft) => void;
  readonly score: number | undefined;
  readonly isBusy: boolean;
  readonly send: (request: () => Promise<Update>) => void;
  readonly onPlay: () => void;
}

function costOfPass({ rules, passesInARow, scorelessInARow }: Game): string {
  const isLast = passesInARow + 1 === rules.passLimit || scorelessInARow + 1 === rules.scorelessLimit;
  return isLast ? 'This pass ends the game.' : 'You keep your tiles, and score nothing this turn.';
}

export function TurnButtons({
  game,
  seat,
  draft,
  setDraft,
  score,
  isBusy,
  send,
  onPlay,
}: TurnButtonsProps): JSX.Element {
  const { id, version: expectedVersion, rules, outPlayWaits } = game;
  const [asking, setAsking] = useState<'exchange' | 'hint' | 'pass'>();
  const close = (): void => setAsking(undefined);
  const hasLaid = playOf(draft).length > 0;
  const mustWait = isBusy || !isMyTurn(game);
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
        <Button label="Shuffle the rack" onClick={() => setDraft(shuffleRack(recallAll(draft)))}>
          Shuffle
        </Button>
      )}
      <Button
        isOff={mustWait || game.bagCount < Math.max(rules.exchangeMinBag, 1)}
        onClick={() => setAsking('exchange')}
      >
        Exchange
      </Button>
      <Button isOff={mustWait} onClick={() => (outPlayWaits ? pass() : setAsking('pass'))}>
        {outPlayWaits ? 'Accept' : 'Pass'}
      </Button>
      {!game.shared && (
        <Button isOff={outPlayWaits} onClick={() => setAsking('hint')}>
          Hint
        </Button>
      )}
      {rules.invalidWord === 'challenge' && game.seats.length > 1 && (
        <Button
          isOff={isBusy || !mayChallenge(game)}
          onClick={() => send(() => client.challenge(id, { seat, expectedVersion }))}
        >
          Challenge
        </Button>
      )}
      <Button kind="primary" isOff={mustWait || !hasLaid || outPlayWaits} onClick={() => thenToBoard(onPlay)}>
        Play{score !== undefined && ` ${score}`}
      </Button>
      {asking === 'exchange' && (
        <ExchangeDialog game={game} tiles={draft.tiles} onClose={close} onExchange={exchange} />
      )}
      {asking === 'hint' && <HintDialog game={game} onClose={close} onLay={lay} />}
      {asking === 'pass' && (
        <Confirm title="Pass?" verb="Pass" onConfirm={pass} onClose={close}>
          {costOfPass(game)}
        </Confirm>
      )}
    </div>
  );
}
