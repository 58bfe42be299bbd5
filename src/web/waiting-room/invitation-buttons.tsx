import type { JSX } from 'preact';
import type { Game, GameSummary } from '../../client/api';
import { client } from '../connection';
import { BlockButton } from '../profile/block-button';
import { useMutation } from '../requests';
import { goTo, HOME } from '../route';
import { useAccount } from '../session';
import { Button, ErrorMessage } from '../ui/controls';
import { acceptInvitation } from './sit-down';

/** The answers to an invitation, in the inbox and at the table. */
export function InvitationButtons({ game }: { game: Game | GameSummary }): JSX.Element {
  const { isBusy, error, run } = useMutation();
  const hosts = useAccount() ? game.seats.flatMap(({ player }) => player?.handle ?? []) : [];
  const goHome = (): void => goTo(HOME);
  return (
    <div class="buttons">
      <Button kind="primary" isOff={isBusy} onClick={() => run(() => acceptInvitation(game))}>
        Accept
      </Button>
      <Button isOff={isBusy} onClick={() => run(() => client.decline(game.id).then(goHome))}>
        Decline
      </Button>
      {hosts.map((handle) => (
        <BlockButton key={handle} handle={handle} isNamed={hosts.length > 1} onBlocked={goHome} />
      ))}
      <ErrorMessage text={error} />
    </div>
  );
}
