import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '../connection';
import { Select } from '../ui/controls';
import { useAddresses } from './use-addresses';

export interface SharedAddress {
  readonly url: string;
  /** Another device can open it. */
  readonly isReachable: boolean;
  /** Why no other device can, or else a choice of addresses, if there are several. */
  readonly advice: JSX.Element | null;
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

/** The server's address for a link that goes to another device. Undefined until it is known. */
export function useSharedAddress(): SharedAddress | undefined {
  const addresses = useAddresses();
  const [chosenUrl, setChosenUrl] = useState<string>();
  if (!addresses) return undefined;
  const { urls, localOnly } = addresses;
  if (urls.length === 0) return { url: client.url, isReachable: false, advice: <ReachWarning localOnly={localOnly} /> };
  const url = chosenUrl ?? urls[0];
  const choice = (
    <Select
      label="If the link does not open, try another address"
      value={url}
      choices={urls.map((each) => [each, each])}
      onChange={setChosenUrl}
    />
  );
  return { url, isReachable: true, advice: urls.length > 1 ? choice : null };
}
