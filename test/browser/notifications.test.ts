import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { bodyOf, useServer } from '../support/api';
import { describeInBrowser } from '../support/browser';
import { usePage } from '../support/page';
import { PASSWORD, signUp } from '../support/people';
import { useProxy } from '../support/proxy';

const pushService = createServer((_request, response) => response.writeHead(201).end());
const environment = { SCRABBLE_PUSH: 'listed', SCRABBLE_PUSH_HOSTS: '' };
beforeAll(async () => {
  await once(pushService.listen(0, '127.0.0.1'), 'listening');
  environment.SCRABBLE_PUSH_HOSTS = `http://127.0.0.1:${(pushService.address() as AddressInfo).port}`;
  SUBSCRIPTION.endpoint = `${environment.SCRABBLE_PUSH_HOSTS}/push`;
});
afterAll(() => void pushService.close());
const nobody = useServer(environment);
const proxy = useProxy(nobody, '/play');

const SUBSCRIPTION = {
  endpoint: '',
  keys: { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: randomBytes(16).toString('base64url') },
};

/** A real subscription would call the browser maker's service. */
const standIn = () => `
  PushManager.prototype.getSubscription = async () => window.subscription ?? null;
  PushManager.prototype.subscribe = async (options) => (window.subscription = {
    options,
    toJSON: () => (${JSON.stringify(SUBSCRIPTION)}),
    unsubscribe: async () => delete window.subscription,
  });`;

async function untilShown(page: Page, expected: string[][]) {
  const read = () =>
    page.evaluate<string[][]>(`navigator.serviceWorker.ready
      .then((worker) => worker.getNotifications())
      .then((all) => all.map(({ tag, title, body }) => [tag, title, body]).sort())`);
  for (let tries = 0; tries < 600 && String(await read()) !== String(expected); tries++) await page.waitForTimeout(50);
  expect(await read()).toEqual(expected);
}

describeInBrowser("installing and notifications, under a proxy's path", () => {
  const { arriveAs } = usePage(proxy, { needsFullBrowser: true });

  async function subscriber(handle: string) {
    const me = await arriveAs(await signUp(nobody, handle), '/play/#/account', { permissions: ['notifications'] });
    await me.page.evaluate(standIn());
    const [sent] = await Promise.all([
      me.page.waitForResponse('**/push-subscription'),
      me.button('Turn notifications on').click(),
    ]);
    await me.sees('They are on.');
    expect([sent.status(), sent.request().postDataJSON()]).toEqual([204, SUBSCRIPTION]);
    return me;
  }

  test('Chromium finds the page fit to install', async () => {
    const { page } = await arriveAs(nobody, '/play/');
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    const { errors, manifest } = await session.send('Page.getAppManifest', {});
    // A test's browser is always a private one.
    expect([errors, installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')]).toEqual([[], []]);
    expect(manifest).toMatchObject({ startUrl: `${proxy.url()}/play/`, scope: `${proxy.url()}/play/` });
  });

  test("the worker shows each game's newest message, and a tap on one leads to its game", async () => {
    const { page } = await subscriber('hearer');
    const game = await nobody.create({ name: 'Far' });
    const session = await page.context().newCDPSession(page);
    const registered = new Promise<string>((resolve) =>
      session.on(
        'ServiceWorker.workerRegistrationUpdated',
        ({ registrations: [first] }) => first && resolve(first.registrationId),
      ),
    );
    await session.send('ServiceWorker.enable');
    const target = { origin: proxy.url(), registrationId: await registered };
    const push = (data: string) => session.send('ServiceWorker.deliverPushMessage', { ...target, data });
    for (const body of ['First', '<b>Second</b>']) {
      await push(JSON.stringify({ type: 'your-move', gameId: game.id, title: 'Your move', body }));
      await untilShown(page, [[game.id, 'Your move', body]]);
    }

    // Nothing can tap a real notification here, so the worker is given the event.
    await page.context().serviceWorkers()[0].evaluate(`registration.getNotifications().then(([notification]) => {
      const event = new NotificationEvent('notificationclick', { notification });
      dispatchEvent(Object.assign(event, { waitUntil: (work) => work.catch(() => {}) }));
    })`);
    await page.waitForURL(`${proxy.url()}/play/#/games/${game.id}`);
    await push('not JSON');
    await untilShown(page, [['scrabble', 'Scrabble', '']]);
  });

  test("the subscription has the server's key, follows a new token, and can be turned off", async () => {
    const me = await subscriber('mover');
    const key = await me.page.evaluate<number[]>('[...subscription.options.applicationServerKey]');
    expect(Buffer.from(key).toString('base64url')).toBe(bodyOf(await nobody.get('/v1/push-key')).publicKey);
    await me.button('Sign out').click();
    await me.sees('New game');
    await me.page.getByRole('link', { name: 'Sign in' }).click();
    const [renewal] = await Promise.all([
      me.page.waitForRequest('**/push-subscription'),
      me.submitCredentials('mover', PASSWORD),
    ]);
    expect(renewal.headers().authorization).toBe(`Bearer ${(await me.client(nobody)).token}`);

    await me.page.getByRole('link', { name: 'Account: mover' }).click();
    const [ending] = await Promise.all([
      me.page.waitForResponse((response) => response.request().method() === 'DELETE'),
      me.button('Turn notifications off').click(),
    ]);
    await me.sees('They are off.');
    expect([ending.status(), await me.page.evaluate('window.subscription')]).toEqual([204, undefined]);
  });

  test('it says why a browser cannot be notified', async () => {
    const me = await arriveAs((await nobody.create()).client, '/play/');
    for (const [change, reason] of [
      [
        "Object.defineProperty(Notification, 'permission', { value: 'denied' })",
        'Notifications from this site are blocked.',
      ],
      ['delete window.PushManager', 'This browser cannot receive notifications.'],
      [
        'Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } })',
        'Add to Home Screen',
      ],
      ["Object.defineProperty(window, 'isSecureContext', { value: false })", 'only over HTTPS'],
    ]) {
      await me.page.evaluate(`void (${change})`);
      await me.page.getByRole('link', { name: 'Settings' }).press('Enter');
      await me.sees(reason);
      await me.page.goBack();
    }
  });
});
