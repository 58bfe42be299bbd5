import type { Addresses } from '../../client/api';
import { client } from '../connection';
import { useQuery } from '../requests';

const OWN_MACHINE = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The page's own address leads to this server only on this machine. */
export const isOnOwnMachine = OWN_MACHINE.test(location.hostname);

function readAddresses(): Promise<Addresses> {
  return isOnOwnMachine ? client.addresses() : Promise.resolve({ urls: [client.url], localOnly: false });
}

/** Where friends can reach the server. Undefined until that is known. */
export function useAddresses(): Addresses | undefined {
  const { data, error } = useQuery(readAddresses);
  return data ?? (error === undefined ? undefined : { urls: [], localOnly: false });
}
