import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Move, TriedMove } from '../../client/api';
import type { BoardView } from '../../client/squares';
import { moveText, scoreParts, tilesText } from '../../client/wording';
import { focusBoard } from '../board/board';
import { recallAll } from '../board/draft';
import { DraftBoard } from '../board/draft-board';
import { drop } from '../board/gestures';
import { RackRow } from '../board/rack';
import { useDrag } from '../board/use-drag';
import { useKeys } from '../board/use-keys';
import { ExchangeDialog } from '../game/exchange-dialog';
import { useMutation } from '../requests';
import { Button, classes } from '../ui/controls';
import { phoniesText } from '../words/phonies-text';
import { judgeMove, type JudgedMove } from './judge-move';
import type { Candidate } from './use-candidate';
import { boardOf, type ShownPosition } from './use-position';

interface MoveEntryProps {
  readonly shown: ShownPosition;
  readonly candidate: Candidate;
  readonly isZoomed: boolean;
  /** The move in hand is among the player's own already. */
  readonly isListed: boolean;
  readonly onCompare: (move: Move) => void;
  readonly onPlay: (move: Move) => Promise<void>;
}

function verdictText(board: BoardView, move: JudgedMove): string {
  if (move.phonies.length > 0) return `${phoniesText(move.phonies)} It scores ${move.score} if nobody challenges.`;
  const deed = move.type === 'play' ? scoreParts(move).join(' + ') : moveText(board, move);
  const leave = move.leave.length > 0 ? ` · keeps ${tilesText(move.leave)}` : '';
  return `${deed}${leave} · equity ${move.equity.toFixed(1)}`;
}

/** The board and the rack, on which a move is laid as in a game. */
export function MoveEntry({ shown, candidate, isZoomed, isListed, onCompare, onPlay }: MoveEntryProps): JSX.Element {
  const { request, details } = shown;
  const { draft, setDraft, named, verdict } = candidate;
  const { error, run, setError } = useMutation();
  const [isExchanging, setExchanging] = useState(false);
  useLayoutEffect(() => setError(undefined), [named, request, setError]);
  const game = boardOf(shown);
  const isOver = details.toMove === null;

  const judged = (move: TriedMove | undefined, use: (move: Move) => Promise<void> | void): void => {
    if (move) run(async () => use(await judgeMove(request, move)));
    else setError('Put tiles on the board, or pick a move from the list.');
  };
  const giveUpTurn = (exchanged: string[]): void => {
    candidate.pick({ exchanged });
    judged(exchanged.length > 0 ? { tiles: exchanged } : {}, onCompare);
  };
  const recall = (): void => {
    setDraft(recallAll(draft));
    focusBoard();
  };
  const drag = useDrag((tile, target) => setDraft(drop(game, draft, tile, target)));
  const onEnter = (): void => judged(named, isListed ? onPlay : onCompare);
  const { onKeyDown, complaint } = useKeys({ game, draft, setDraft, onPlay: onEnter });
  const move = named && verdict.data;
  const problem = error ?? complaint;
  const prompt = isOver ? 'The game is over.' : 'Lay a move, or pick one from the list.';
  const look = {
    verdict: true,
    problem: problem ?? move?.phonies.at(0),
    scored: move,
    stale: named && !verdict.isCurrent && !problem,
  };
  return (
    <div class="in-hand" onKeyDown={onKeyDown}>
      <DraftBoard game={game} draft={draft} setDraft={setDraft} drag={drag} isZoomed={isZoomed} />
      <div class="hand">
        <p class={classes(look)} role="status">
          {problem ?? (move ? verdictText(game, move) : ((named && verdict.error) ?? prompt))}
        </p>
        <RackRow game={game} draft={draft} setDraft={setDraft} drag={drag} />
        <div class="buttons turn">
          <Button isOff={!named} onClick={recall}>
            Recall
          </Button>
          <Button isOff={isOver || details.bagCount === 0} onClick={() => setExchanging(true)}>
            Exchange
          </Button>
          <Button isOff={isOver} onClick={() => giveUpTurn([])}>
            Pass
          </Button>
          <Button isOff={isOver || isListed} onClick={() => judged(named, onCompare)}>
            Compare
          </Button>
          <Button kind="primary" isOff={isOver} onClick={() => judged(named, onPlay)}>
            Play{move && verdict.isCurrent && ` ${move.score}`}
          </Button>
        </div>
      </div>
      {isExchanging && (
        <ExchangeDialog
          game={details}
          tiles={draft.tiles}
          onClose={() => setExchanging(false)}
          onExchange={giveUpTurn}
        />
      )}
    </div>
  );
}
