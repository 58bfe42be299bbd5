import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '../connection';
import { Select } from '../ui/controls';
import { LinkField } from './link-field';
import { QrCode } from './qr-code';
import { isOnOwnMachine, useAddresses } from './use-addresses';

interface SharedLinkProps {
  readonly label: string;
  /** The fragment that the link opens. */
  readonly route: string;
  /** What else depends on the server's address. */
  readonly children?: (url: string) => JSX.Element;
}

function ReachWarning({ localOnly }: { localOnly: boolean }): JSX.Element {
  return (
    <p class="caution">
      This link works only on this computer.{' '}
      {localOnly ? (
        <>
          To let friends in, start the server again with <code>HOST=0.0.0.0</code>. Your games will still be here.
        </>
      ) : (
        <>
          For other devices, put this computer's address on your network in place of <code>{location.hostname}</code>.
        </>
      )}
    </p>
  );
}

/** A link to this page that another device can open, as text and as a QR code. */
export function SharedLink({ label, route, children }: SharedLinkProps): JSX.Element | null {
  const addresses = useAddresses();
  const [chosenUrl, setChosenUrl] = useState<string>();
  if (!addresses) return null;
  const { urls, localOnly } = addresses;
  const url = chosenUrl ?? urls.at(0) ?? client.url;
  const link = `${url}/${route}`;
  return (
    <>
      <LinkField key={link} label={label} link={link} />
      {urls.length === 0 ? (
        <ReachWarning localOnly={localOnly} />
      ) : (
        <div class="scan">
          <QrCode text={link} />
          <p class="note">
            A phone's camera opens the link from this code.
            {isOnOwnMachine && ' The phone must be on the same network as this computer.'}
          </p>
        </div>
      )}
      {urls.length > 1 && (
        <Select
          label="If the link does not open, try another address"
          value={url}
          choices={urls.map((each) => [each, each])}
          onChange={setChosenUrl}
        />
      )}
      {children?.(url)}
    </>
  );
}
