/** This browser's push subscription. The server keeps one for each token, so it is sent again whenever that changes. */
import { client, currentToken } from '../connection';
import { readStored, writeStored } from '../storage';

export const NOTIFICATIONS_KEY = 'notifications';

/** Relative, so that its scope is the page's folder under any proxy. */
const WORKER = 'service-worker.js';

export function supportsPush(): boolean {
  return 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
}

export function wantsNotifications(): boolean {
  return (
    readStored<boolean>('localStorage', NOTIFICATIONS_KEY, false) &&
    supportsPush() &&
    Notification.permission === 'granted'
  );
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}

async function sendSubscription(): Promise<void> {
  const [{ publicKey }] = await Promise.all([client.pushKey(), navigator.serviceWorker.register(WORKER)]);
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf(publicKey);
  const old = await pushManager.getSubscription();
  // A server with a new database has a new key, and a browser keeps to one at a time.
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (oldKey.join() !== applicationServerKey.join()) await old?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  await client.subscribeToPush({ endpoint, keys: { p256dh, auth } });
}

export async function turnNotificationsOn(): Promise<void> {
  await sendSubscription();
  writeStored('localStorage', NOTIFICATIONS_KEY, true);
}

export async function turnNotificationsOff(): Promise<void> {
  await client.unsubscribeFromPush();
  writeStored('localStorage', NOTIFICATIONS_KEY, undefined);
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** Each visit sends it too, since a browser may replace a subscription at any time. */
export function keepSubscription(): void {
  const renew = (): void => {
    if (currentToken.value !== undefined && wantsNotifications()) sendSubscription().catch(() => undefined);
  };
  currentToken.subscribe(renew);
  renew();
}

/** What was said of a game is stale once the player is looking at it. */
export async function closeNotifications(gameId: string): Promise<void> {
  if (!wantsNotifications() || document.hidden) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const notification of (await registration?.getNotifications({ tag: gameId })) ?? []) notification.close();
}
