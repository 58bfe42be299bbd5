/** Shows push messages, and opens their games. It caches nothing and answers no request, so the page is never stale. */
declare const self: ServiceWorkerGlobalScope;

interface Message {
  readonly gameId?: string;
  readonly title?: string;
  readonly body?: string;
}

function messageIn({ data }: PushEvent): Message {
  try {
    return (data?.json() as Message | null | undefined) ?? {};
  } catch {
    return {};
  }
}

/** A browser ends the subscription of a worker that shows nothing, so even an unreadable message is shown. */
function show({ gameId, title = 'Scrabble', body }: Message): Promise<void> {
  const fragment = gameId === undefined ? '#/' : `#/games/${encodeURIComponent(gameId)}`;
  // A game's newest message replaces its last, and still sounds.
  const replacing = { tag: gameId ?? 'scrabble', renotify: true };
  const data = self.registration.scope + fragment;
  return self.registration.showNotification(title, { body, data, icon: 'icon-192.png', ...replacing });
}

/** Prefers a window that shows the game, then any window of the page, and only then a new one. */
async function open(url: string): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = windows.find((each) => each.url === url);
  if (showing) return showing.focus();
  const page = windows.find((each) => each.url.split('#')[0] === self.registration.scope);
  // Only a window that this worker controls can be sent anywhere.
  const moved = await page?.navigate(url).catch(() => null);
  return moved ? moved.focus() : self.clients.openWindow(url);
}

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('push', (event) => event.waitUntil(show(messageIn(event))));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as string));
});

export {};
