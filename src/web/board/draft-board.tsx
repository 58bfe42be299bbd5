import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Square } from '../../client/api';
import { isSameSquare, type BoardView } from '../../client/squares';
import { BLANK_TILE, lettersOf } from '../../client/tiles';
import { Dialog } from '../ui/dialog';
import { BoardGrid, squareAppearance, symbolOf } from './board';
import { laidAt, laidTiles, lay, recall, type Draft, type DraftTile } from './draft';
import { cursorSquare, tapSquare } from './gestures';
import type { SquareAppearance } from './square';
import { TileFace } from './tile';
import { letterFor, lettersBeginning } from './typing';
import type { Drag } from './use-drag';

interface DraftBoardProps {
  readonly game: BoardView;
  readonly draft: Draft;
  readonly setDraft: (draft: Draft) => void;
  readonly drag: Drag;
  readonly isZoomed: boolean;
}

function faceOf({ tile, laid }: DraftTile): string {
  return laid?.letter === undefined ? tile : symbolOf({ letter: laid.letter, blank: tile === BLANK_TILE });
}

function BlankChooser({ game, onChoose }: { game: BoardView; onChoose: (letter?: string) => void }): JSX.Element {
  const typed = useRef('');
  const chooseByKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.key.length > 1) return;
    const key = letterFor(game, event.key) ?? event.key;
    typed.current = lettersBeginning(game, typed.current + key).length > 0 ? typed.current + key : key;
    const fitting = lettersBeginning(game, typed.current);
    if (fitting.length === 0) return;
    event.preventDefault();
    // C may yet become CH, so it only takes the focus.
    if (fitting.length === 1) onChoose(fitting[0]);
    else document.querySelector<HTMLElement>(`.alphabet [aria-label="${CSS.escape(fitting[0])}"]`)?.focus();
  };
  return (
    <Dialog title="Choose the blank's letter" onClose={() => onChoose()} onKeyDown={chooseByKey}>
      <div class="alphabet">
        {lettersOf(game).map((letter) => (
          <button key={letter} class="slot" aria-label={letter} onClick={() => onChoose(letter)}>
            <TileFace game={game} tile={letter.toLowerCase()} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** The board with a draft on it, the tile that is being dragged, and the question of what a blank is. */
export function DraftBoard({ game, draft, setDraft, drag, isZoomed }: DraftBoardProps): JSX.Element {
  const spot = cursorSquare(game, draft);
  const laid = laidTiles(draft);
  const unnamed = laid.find((tile) => tile.laid.letter === undefined);
  const flying = draft.tiles.find(({ id }) => id === drag.id);
  const overSquare = drag.over && 'square' in drag.over ? drag.over.square : undefined;
  const lookOf = (square: Square): SquareAppearance => {
    const own = laid.find((tile) => isSameSquare(tile.laid, square));
    const hints = {
      arrow: !own && isSameSquare(spot, square) ? draft.direction : undefined,
      isTarget: isSameSquare(overSquare, square),
    };
    if (!own) return { ...squareAppearance(game, square), ...hints, takesArrow: draft.held === undefined };
    return {
      tile: faceOf(own),
      mark: 'laid',
      isLifted: own === flying,
      ...hints,
    };
  };
  const pickUp = (event: PointerEvent, square: Square): void => {
    const own = laidAt(draft, square);
    if (own) drag.pickUp(event, own.id);
  };
  return (
    <>
      <BoardGrid
        game={game}
        isZoomed={isZoomed}
        lookOf={lookOf}
        spot={spot}
        onSpot={(square) => setDraft({ ...draft, spot: square })}
        onTap={(square) => drag.hasJustDropped() || setDraft(tapSquare(game, draft, square))}
        onPointerDown={pickUp}
        isPlacing={laid.length > 0 || draft.held !== undefined}
      />
      <div ref={drag.ghost} class="ghost" hidden={!flying}>
        {flying && <TileFace game={game} tile={faceOf(flying)} mark="laid" />}
      </div>
      {unnamed && (
        <BlankChooser
          game={game}
          onChoose={(letter) =>
            setDraft(letter ? lay(draft, unnamed.id, unnamed.laid, letter) : recall(draft, unnamed.id))
          }
        />
      )}
    </>
  );
}
