import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardView } from '../../client/squares';
import { squareName } from '../../client/wording';
import { classes, ROW_STEPS } from '../ui/controls';
import { focusBoard } from './board';
import { moveOnRack, type Draft } from './draft';
import { tapRackTile } from './gestures';
import { describeTile, TileFace } from './tile';
import type { Drag } from './use-drag';

interface RackProps {
  readonly game: BoardView;
  readonly draft: Draft;
  readonly setDraft: (draft: Draft) => void;
  readonly drag: Drag;
}

export function RackRow({ game, draft, setDraft, drag }: RackProps): JSX.Element {
  const rack = useRef<HTMLDivElement>(null);
  const slotToFocus = useRef<number | undefined>(undefined);
  const focusSlot = (slot: number): void => rack.current?.querySelector<HTMLElement>(`[data-slot="${slot}"]`)?.focus();
  // A browser takes the focus from an element that is moved.
  useLayoutEffect(() => {
    if (slotToFocus.current !== undefined) focusSlot(slotToFocus.current);
    slotToFocus.current = undefined;
  });
  const step = (event: KeyboardEvent, id: number, slot: number): void => {
    const to = slot + (ROW_STEPS[event.key] ?? NaN);
    if (!(to in draft.tiles)) return;
    event.preventDefault();
    if (event.shiftKey) {
      slotToFocus.current = to;
      setDraft(moveOnRack(draft, id, to));
    } else focusSlot(to);
  };
  // With a mouse, the keyboard stays with the board, where Enter plays.
  const keepFocusOnBoard = (event: MouseEvent): void => {
    event.preventDefault();
    focusBoard();
  };
  const overSlot = drag.over && 'slot' in drag.over ? drag.over.slot : undefined;
  return (
    <div ref={rack} class="rack" role="group" aria-label="Rack" style={{ '--slots': game.rackSize }}>
      {draft.tiles.map(({ id, tile, laid }, slot) => (
        <button
          key={id}
          class={classes({ slot: true, lifted: drag.id === id, target: overSlot === slot })}
          data-slot={slot}
          aria-pressed={laid ? undefined : draft.held === id}
          onPointerDown={(event) => laid ?? drag.pickUp(event, id)}
          onMouseDown={keepFocusOnBoard}
          onClick={() => drag.hasJustDropped() || setDraft(tapRackTile(game, draft, id))}
          onKeyDown={(event) => step(event, id, slot)}
        >
          <span class="spoken">
            {laid ? `Recall ${describeTile(game, tile)}, from ${squareName(game, laid)}` : describeTile(game, tile)}
          </span>
          {!laid && <TileFace game={game} tile={tile} />}
        </button>
      ))}
    </div>
  );
}
