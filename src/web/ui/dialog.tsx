import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
}

/** The browser's own modal, which holds the focus and gives it back. */
export function Dialog({ title, onClose, onKeyDown, isWide, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return (): void => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={isWide ? 'wide' : undefined}
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={({ target }) => target === element.current && onClose()}
      onKeyDown={(event) => {
        // Keys that are pressed here are not for the board behind.
        event.stopPropagation();
        onKeyDown?.(event);
      }}
    >
      <div class="stack">
        <div class="heading">
          <h2 id={titleId}>{title}</h2>
          <button class="quiet" aria-label="Close" onClick={onClose}>
            ✕
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly verb: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  /** Something to choose first. */
  readonly field?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Confirm({ title, verb, onConfirm, onClose, field, children }: ConfirmProps): JSX.Element {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {field}
      <p>{children}</p>
      <div class="buttons end">
        <button onClick={onClose}>Cancel</button>
        <button class="danger" onClick={confirm}>
          {verb}
        </button>
      </div>
    </Dialog>
  );
}
