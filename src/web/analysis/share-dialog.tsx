import type { JSX } from 'preact';
import { Dialog } from '../ui/dialog';
import { LinkField } from '../waiting-room/link-field';
import { SharedLink } from '../waiting-room/shared-link';
import { linkTo, type Address } from './address';
import type { ShownPosition } from './use-position';

export interface PositionDialogProps {
  readonly address: Address;
  readonly shown: ShownPosition;
  readonly onClose: () => void;
}

export function ShareDialog({ address, shown, onClose }: PositionDialogProps): JSX.Element {
  return (
    <Dialog title="Share this position" onClose={onClose}>
      <p class="note">
        Anyone with the link sees the position, the racks in it, your moves and the variation.
        {address.game !== undefined && ' They can also watch the game that it comes from.'}
      </p>
      <SharedLink label="Link" route={linkTo(address)} />
      <LinkField label="CGP line, for other programs" link={shown.details.position} />
    </Dialog>
  );
}
