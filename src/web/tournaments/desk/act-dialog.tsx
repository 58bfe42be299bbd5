import type { ComponentChildren, JSX } from 'preact';
import { useMutation } from '../../requests';
import { Button, ErrorMessage } from '../../ui/controls';
import { Dialog } from '../../ui/dialog';

interface ActProps {
  readonly verb: string;
  readonly kind?: 'primary' | 'danger';
  readonly act: () => Promise<unknown>;
  readonly onClose: () => void;
}

/** Its dialog stays open until the server has agreed, so that a refusal shows where the director is looking. */
export function ActButtons({ verb, kind = 'danger', act, onClose }: ActProps): JSX.Element {
  const { isBusy, error, run } = useMutation();
  return (
    <>
      <ErrorMessage text={error} />
      <div class="buttons end">
        <Button onClick={onClose}>Cancel</Button>
        <Button kind={kind} isOff={isBusy} onClick={() => run(() => act().then(onClose))}>
          {verb}
        </Button>
      </div>
    </>
  );
}

/** Asks before one of the director's acts. */
export function ActDialog({
  title,
  children,
  ...props
}: ActProps & { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <Dialog title={title} onClose={props.onClose}>
      {children}
      <ActButtons {...props} />
    </Dialog>
  );
}
