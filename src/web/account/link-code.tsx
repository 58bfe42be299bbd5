import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Device } from '../../client/api';
import { client } from '../connection';
import { MINUTE_MS } from '../durations';
import { useMutation, type RefreshableQuery } from '../requests';
import { linkCodeLink } from '../route';
import { Button, ErrorMessage } from '../ui/controls';
import { SharedLink } from '../waiting-room/shared-link';

interface Offer {
  readonly code: string;
  /** Of the devices that there were before it. */
  readonly deviceIds: readonly string[];
}

/** Counted here, since this device's clock may disagree with the server's `expiresAt`. */
const CODE_LIFE_MS = 10 * MINUTE_MS;
/** No stream tells of a new device. */
const DEVICE_CHECK_MS = 2000;

export function LinkCodeCard({ devices }: { devices: RefreshableQuery<Device[]> }): JSX.Element {
  const [offer, setOffer] = useState<Offer>();
  const { isBusy, error, run } = useMutation();
  const { refresh } = devices;
  const newcomer = offer && devices.data?.find(({ id }) => !offer.deviceIds.includes(id));
  const code = newcomer ? undefined : offer?.code;
  useEffect(() => {
    if (code === undefined) return undefined;
    const expiry = setTimeout(() => setOffer(undefined), CODE_LIFE_MS);
    const check = setInterval(refresh, DEVICE_CHECK_MS);
    return (): void => {
      clearTimeout(expiry);
      clearInterval(check);
    };
  }, [code, refresh]);
  // Or the used code would come back if its device were revoked.
  const [linked, setLinked] = useState<Device>();
  useEffect(() => {
    if (!newcomer) return;
    setLinked(newcomer);
    setOffer(undefined);
  }, [newcomer]);
  const create = async (): Promise<void> => {
    const deviceIds = (await client.devices()).map(({ id }) => id);
    setOffer({ code: (await client.createLinkCode()).code, deviceIds });
    setLinked(undefined);
  };
  return (
    <section class="card stack" aria-label="Link a device">
      <h2>Link a device</h2>
      <p class="note" role="status">
        {linked ? (
          <>
            <bdi>{linked.name ?? 'A device'}</bdi> has signed in.
          </>
        ) : (
          'A link code signs another device in as you, with no password. It works once, within ten minutes. Show it to nobody else.'
        )}
      </p>
      {code === undefined ? (
        <div class="buttons">
          <Button isOff={isBusy} onClick={() => run(create)}>
            Show a link code
          </Button>
        </div>
      ) : (
        <>
          <p>
            On the other device, press Sign in and type <code class="link-code">{code}</code>
          </p>
          <SharedLink label="Or open this link there" route={linkCodeLink(code)} />
        </>
      )}
      <ErrorMessage text={error} />
    </section>
  );
}
