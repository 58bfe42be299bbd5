import { useRef } from 'preact/hooks';
import type { Game } from '../../client/api';
import { laidAt, laidTiles, recall, recallAll, type Draft } from './draft';
import { longTileFor, cursorSquare, takeBack, tapSquare, typeKey } from './gestures';

interface KeyTargets {
  readonly game: Game;
  readonly draft: Draft;
  readonly setDraft: (draft: Draft) => void;
  readonly onPlay: () => void;
  readonly onComplaint: (text: string) => void;
}

/** The keys that made the newest tile, which one more may turn into a tile of several letters. */
interface Typing {
  readonly keys: string;
  readonly before: Draft;
  readonly after: Draft;
}

/** The keys that place tiles. Letters work from anywhere near the board once there is an arrow. */
export function useKeys({ game, draft, setDraft, onPlay, onComplaint }: KeyTargets): (event: KeyboardEvent) => void {
  const typing = useRef<Typing | undefined>(undefined);

  const type = (key: string): void => {
    const last = typing.current?.after === draft ? typing.current : undefined;
    const long = last && longTileFor(game, last.before, last.keys + key);
    const [before, keys] = long ? [last.before, last.keys + key] : [draft, key];
    const after = typeKey(game, before, long ?? key);
    if (typeof after === 'string') onComplaint(after);
    else {
      typing.current = { keys, before, after };
      setDraft(after);
    }
  };

  const actionFor = (key: string, isOnBoard: boolean): (() => void) | undefined => {
    const spot = cursorSquare(game, draft);
    if (key === 'Escape') return () => setDraft(recallAll(draft));
    if (!isOnBoard && !draft.direction) return undefined;
    if (key === 'Backspace') return () => setDraft(takeBack(draft));
    if (/^[\p{L}?]$/u.test(key)) return () => type(key);
    if (!isOnBoard) return undefined;
    if (key === 'Enter' && draft.held === undefined && laidTiles(draft).length > 0) return onPlay;
    if (key === 'Enter' || key === ' ') return () => setDraft(tapSquare(game, draft, spot));
    const laid = key === 'Delete' ? laidAt(draft, spot) : undefined;
    return laid && ((): void => setDraft(recall(draft, laid.id)));
  };

  return (event) => {
    const target = event.target as Element;
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph'));
    if (isShortcut || target.closest('input, select')) return;
    const action = actionFor(event.key, target.closest('[role=grid]') !== null);
    if (!action) return;
    event.preventDefault();
    action();
  };
}
