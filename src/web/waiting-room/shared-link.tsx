import type { JSX } from 'preact';
import { LinkField } from './link-field';
import { QrCode } from './qr-code';
import { useSharedAddress } from './shared-address';
import { isOnOwnMachine } from './use-addresses';

interface SharedLinkProps {
  readonly label: string;
  /** The fragment that the link opens. */
  readonly route: string;
  /** What else depends on the server's address. */
  readonly children?: (url: string, isReachable: boolean) => JSX.Element;
}

/** A link to this page that another device can open, as text and as a QR code. */
export function SharedLink({ label, route, children }: SharedLinkProps): JSX.Element | null {
  const address = useSharedAddress();
  if (!address) return null;
  const { url, isReachable, advice } = address;
  const link = `${url}/${route}`;
  return (
    <>
      <LinkField key={link} label={label} link={link} />
      {isReachable && (
        <div class="scan">
          <QrCode text={link} />
          <p class="note">
            A phone's camera opens the link from this code.
            {isOnOwnMachine && ' The phone must be on the same network as this computer.'}
          </p>
        </div>
      )}
      {advice}
      {children?.(url, isReachable)}
    </>
  );
}
