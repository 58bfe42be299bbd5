import { useState } from 'preact/hooks';
import type { BoardView } from '../../client/squares';
import { laidAt, laidTiles, recall, recallAll, type Draft } from './draft';
import { cursorSquare, tapSquare } from './gestures';
import { complaintAbout, typeKey, untype, type Typing } from './typing';

interface KeyTargets {
  readonly game: BoardView;
  readonly draft: Draft;
  readonly setDraft: (draft: Draft) => void;
  readonly onPlay: () => void;
}

export interface Keys {
  readonly onKeyDown: (event: KeyboardEvent) => void;
  /** Some of what was typed is not on the board. It stands until the tiles are changed in another way. */
  readonly complaint?: string;
}

/** The keys that place tiles. Letters work from anywhere near the board once there is an arrow. */
export function useKeys({ game, draft, setDraft, onPlay }: KeyTargets): Keys {
  const [newest, setTyping] = useState<Typing & { readonly isWarned?: boolean }>();
  const typing = newest?.draft === draft ? newest : undefined;
  const complaint = typing && complaintAbout(typing);

  const apply = (typed: Typing): void => {
    setTyping(typed);
    setDraft(typed.draft);
  };
  // Someone who types a word and Enter in one go has not yet seen that a letter is missing.
  const play = (): void => {
    if (typing && complaint !== undefined && !typing.isWarned) setTyping({ ...typing, isWarned: true });
    else {
      setTyping(undefined);
      onPlay();
    }
  };

  const actionFor = (key: string, isOnBoard: boolean): (() => void) | undefined => {
    const spot = cursorSquare(game, draft);
    if (key === 'Escape') return () => setDraft(recallAll(draft));
    if (!isOnBoard && !draft.direction) return undefined;
    if (key === 'Backspace') return () => apply(untype(typing ?? { draft, lacking: [] }));
    if (/^[\p{L}?]$/u.test(key)) return () => apply(typeKey(game, draft, key, typing));
    if (!isOnBoard) return undefined;
    if (key === 'Enter' && draft.held === undefined && laidTiles(draft).length > 0) return play;
    if (key === 'Enter' || key === ' ') return () => setDraft(tapSquare(game, draft, spot));
    const laid = key === 'Delete' ? laidAt(draft, spot) : undefined;
    return laid && ((): void => setDraft(recall(draft, laid.id)));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph'));
    if (isShortcut || target.closest('input, select')) return;
    const action = actionFor(event.key, target.closest('[role=grid]') !== null);
    if (!action) return;
    event.preventDefault();
    action();
  };
  return {
    onKeyDown,
    complaint: complaint && (typing.isWarned ? `${complaint} Enter again plays these tiles.` : complaint),
  };
}
