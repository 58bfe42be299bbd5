import type { JSX } from 'preact';
import type { Device, Player } from '../../client/api';
import { client } from '../connection';
import { NotificationsCard } from '../notifications/notifications-card';
import { useRefreshableQuery } from '../requests';
import { profileLink, SIGN_IN, SIGN_UP } from '../route';
import { useSession } from '../session';
import { Title } from '../ui/controls';
import { BlockedPlayers } from './blocked-players';
import { DeletePlayerCard } from './delete-player';
import { Devices } from './devices';
import { LinkCodeCard } from './link-code';
import { NameForm } from './name-form';
import { PasswordForm } from './password-form';
import { SignOutButton } from './sign-out-button';

const readDevices = (): Promise<Device[]> => client.devices();

function Settings({ player }: { player: Player }): JSX.Element {
  const { handle } = player;
  const devices = useRefreshableQuery(readDevices);
  const mayReset = devices.data?.some(({ current, mayResetPassword }) => current && mayResetPassword) ?? false;
  return (
    <div class="columns even">
      <div class="stack">
        <section class="card stack">
          <div class="heading">
            <Title text={handle === null ? 'Guest settings' : 'Your account'} isShown />
            <SignOutButton isGuest={handle === null} />
          </div>
          {handle === null ? (
            <p>
              Only your devices hold your games. <a href={SIGN_UP}>Make an account</a> to keep them under a password.
            </p>
          ) : (
            <p>
              Friends invite you as{' '}
              <b>
                <bdi>{handle}</bdi>
              </b>
              . <a href={profileLink(handle)}>See your profile</a>
            </p>
          )}
          <NameForm key={player.id} player={player} />
        </section>
        {handle !== null && <PasswordForm handle={handle} mayReset={mayReset} onChanged={devices.refresh} />}
        <NotificationsCard />
      </div>
      <div class="stack">
        <Devices devices={devices} />
        <LinkCodeCard devices={devices} />
        {handle !== null && <BlockedPlayers />}
        <DeletePlayerCard handle={handle} />
      </div>
    </div>
  );
}

export function AccountScreen(): JSX.Element {
  const { hasToken, player } = useSession();
  if (player) return <Settings key={player.id} player={player} />;
  if (hasToken) return <p class="note">Loading…</p>;
  return (
    <section class="card stack narrow">
      <Title text="You are not signed in" isShown />
      <a class="button primary" href={SIGN_IN}>
        Sign in
      </a>
      <a class="button" href={SIGN_UP}>
        Make an account
      </a>
    </section>
  );
}
