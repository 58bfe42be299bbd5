import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Device } from '../../client/api';
import { client } from '../connection';
import { dateText } from '../durations';
import { useMutation, type RefreshableQuery } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';
import { Confirm } from '../ui/dialog';

const nameOf = ({ name }: Device): string => name ?? 'Unnamed device';

export function Devices({ devices }: { devices: RefreshableQuery<Device[]> }): JSX.Element {
  const [doubted, setDoubted] = useState<Device>();
  const { error, run } = useMutation();
  return (
    <section class="card stack" aria-label="Devices">
      <h2>Devices</h2>
      <ul class="rows plain">
        {devices.data?.map((device) => (
          <li key={device.id}>
            <span class="entry-text">
              <b>
                <bdi>{nameOf(device)}</bdi>
              </b>{' '}
              <span class="note">
                Since {dateText(device.createdAt)} · last used {dateText(device.lastUsedAt)}
              </span>
            </span>
            {device.current ? (
              <span class="mark good">This device</span>
            ) : (
              <Button kind="quiet" label={`Revoke ${nameOf(device)}`} onClick={() => setDoubted(device)}>
                Revoke
              </Button>
            )}
          </li>
        ))}
      </ul>
      <ErrorMessage text={error ?? devices.error} />
      {doubted && (
        <Confirm
          title="Revoke this device?"
          verb="Revoke"
          onConfirm={() => run(() => client.revokeDevice(doubted.id).finally(devices.refresh))}
          onClose={() => setDoubted(undefined)}
        >
          <bdi>{nameOf(doubted)}</bdi> will be signed out at once.
        </Confirm>
      )}
    </section>
  );
}
