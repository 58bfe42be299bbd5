/** A player chooses the URL of a subscription, so the server calls it only if its host is on a list. */

export interface PushHost {
  readonly protocol: string;
  /** With its port, unless that is the protocol's own. */
  readonly host: string;
  /** It stands for the names under the host, and not for the host itself. */
  readonly isWildcard: boolean;
}

const HOST_PATTERN = /^(https?:\/\/)?(\*\.)?((?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?)\/?$/i;

/** Reads `push.example.com`, `*.example.com` or an origin. With no scheme, it is https. */
export function parsePushHost(text: string): PushHost | undefined {
  const match = HOST_PATTERN.exec(text);
  const origin = match && `${match.at(1) ?? 'https://'}${match[3]}`;
  if (!origin || !URL.canParse(origin)) return undefined;
  const { protocol, host } = new URL(origin);
  return { protocol, host, isWildcard: match.at(2) !== undefined };
}

export const KNOWN_PUSH_HOSTS: readonly PushHost[] = [
  'fcm.googleapis.com',
  // Builds of Chromium other than Chrome's releases get their endpoints here.
  'jmt17.google.com',
  '*.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
].flatMap((text) => parsePushHost(text) ?? []);

function admits({ protocol, host, isWildcard }: PushHost, url: URL): boolean {
  if (url.protocol !== protocol) return false;
  if (!isWildcard) return url.host === host;
  return url.host.endsWith(`.${host}`) && /^([a-z\d-]+\.)+$/.test(url.host.slice(0, -host.length));
}

/** The name of the push service that an endpoint belongs to. Undefined if the server may not call it. */
export function pushServiceOf(endpoint: string, hosts: readonly PushHost[]): string | undefined {
  if (!URL.canParse(endpoint)) return undefined;
  const url = new URL(endpoint);
  if (url.username !== '' || url.password !== '') return undefined;
  const found = hosts.find((host) => admits(host, url));
  return found && `${found.protocol}//${found.isWildcard ? '*.' : ''}${found.host}`;
}
