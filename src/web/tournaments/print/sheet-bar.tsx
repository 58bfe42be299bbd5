import type { ComponentChildren, JSX } from 'preact';
import type { Tournament } from '../../../client/api';
import { tournamentLink } from '../../route';
import { Button, Title } from '../../ui/controls';

interface SheetBarProps {
  readonly title: string;
  readonly tournament: Tournament;
  readonly isEmpty: boolean;
  readonly children: ComponentChildren;
}

/** All that is on the screen and not on the paper. */
export function SheetBar({
  title,
  tournament: { id, name, directing },
  isEmpty,
  children,
}: SheetBarProps): JSX.Element {
  return (
    <div class="card stack unprinted">
      <Title text={title} tab={`${title} · ${name}`} isShown />
      {children}
      <div class="buttons">
        <Button kind="primary" isOff={isEmpty} onClick={() => print()}>
          Print
        </Button>
        <a class="button" href={tournamentLink(id)}>
          Back to the {directing ? 'desk' : 'tournament'}
        </a>
      </div>
    </div>
  );
}
