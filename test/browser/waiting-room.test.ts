import { encode } from 'uqr';
import { useServer, type Handle } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 629 } };
const MINUTE_MS = 60_000;
const QUICK = { rules: { idleLimitMs: 10 * MINUTE_MS } };

const openTable = (options: object = {}) =>
  nobody.create({ name: 'Host', seats: [{ kind: 'human' }, { kind: 'open' }], ...options });

describeInBrowser('the waiting room', () => {
  const { arrive, sitAt } = usePage(nobody);

  const setHidden = (me: Player, hidden: boolean) =>
    me.page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'))`);

  async function untilReady(host: Handle, ready: boolean) {
    while ((await host.read()).seats[0].ready !== ready) await new Promise((resolve) => setTimeout(resolve, 20));
  }

  async function getReady(host: Handle) {
    const me = await sitAt(host);
    await me.button('I am ready').click();
    await me.button('Not ready after all').waitFor();
    return me;
  }

  async function join(me: Player, name: string) {
    await me.page.getByLabel('Your name').fill(name);
    await me.pause();
    await me.button('Join').click();
  }

  test('a host who gets ready at a timed table and closes the page cannot lose on time unseen', async () => {
    const host = await openTable({ rules: { clock: { initialMs: 5 * MINUTE_MS } } });
    const me = await getReady(host);
    await me.sees('The clock may start at any moment');
    expect(await me.flaws()).toEqual([]);
    await me.page.goto('about:blank');
    await untilReady(host, false);
    const guest = await nobody.join(host.id, { name: 'Guest' });
    expect((await guest.act('ready')).game.status).toBe('waiting');
    await me.page.goBack();
    await me.sees('Your turn');
  });

  test.each([
    ['hidden', (me: Player) => setHidden(me, true), (me: Player) => setHidden(me, false)],
    ['at home', (me: Player) => me.page.getByRole('link', { name: 'Scrabble' }).click(), (me) => me.page.goBack()],
  ])('a Ready is taken back while the page is %s, and given again on return', async (_, leave, comeBack) => {
    const host = await openTable(QUICK);
    const me = await getReady(host);
    await leave(me);
    await untilReady(host, false);
    await comeBack(me);
    await untilReady(host, true);

    await me.pause();
    await me.button('Not ready after all').click();
    await me.button('I am ready').waitFor();
    const { version } = await host.read();
    await leave(me);
    await comeBack(me);
    await nobody.join(host.id, { name: 'Guest' });
    await me.sees('Guest');
    expect(await host.read()).toMatchObject({ version: version + 1, seats: [{ ready: false }, {}] });
  });

  test('on return, no button offers the Ready that is on its way, and a lost request is sent again', async () => {
    const host = await openTable(QUICK);
    const me = await getReady(host);
    await me.page.getByRole('link', { name: 'Scrabble' }).click();
    await untilReady(host, false);
    await me.page.route('**/ready', (route) => route.abort());
    await me.page.goBack();
    await me.sees('Not ready after all');
    expect((await host.read()).seats[0].ready).toBe(false);
    await me.page.unroute('**/ready');
    await me.sees(/^Ready$/);
  });

  test('with a day for each move, a player is warned and stays ready', async () => {
    const host = await openTable({ rules: { idleLimitMs: 24 * 60 * MINUTE_MS } });
    const me = await getReady(host);
    await me.sees('the clock may start without you');
    await me.page.getByRole('link', { name: 'Scrabble' }).click();
    await me.sees('1 day a move');
    const guest = await nobody.join(host.id, { name: 'Guest' });
    expect((await guest.act('ready')).game.status).toBe('active');
  });

  test('Remove asks first, and the removed player cannot sit down again, as one who left can', async () => {
    const host = await openTable();
    const [me, guest] = [await sitAt(host), await arrive(`/#/games/${host.id}`)];
    await join(guest, 'Guest');
    await guest.pause();
    await guest.button('Leave').click();
    await join(guest, 'Pest');
    await me.button('Remove Pest').click();
    await me.sees('Pest will lose the seat, and cannot sit down at this table again.');
    await me.answer('Cancel');
    expect((await host.read()).seats[1].name).toBe('Pest');
    await me.pause();
    await me.button('Remove Pest').click();
    await me.answer('Remove');
    await guest.sees('The host has removed you from this table.');
    await guest.page.reload();
    await join(guest, 'Angel');
    await guest.sees('you cannot sit down here again');
    expect((await host.read()).seats[1].kind).toBe('open');
  });

  test("a join code is taken in any case, and a guest's faults are in a player's words", async () => {
    const host = await openTable({ joinCode: 'Sesame' });
    const me = await arrive(`/#/games/${host.id}`);
    await me.page.getByLabel('Join code').fill('barley');
    await join(me, 'N'.repeat(300));
    await me.sees(/^Your name is too long: it may have up to \d+ characters\.$/);
    await join(me, 'Guest');
    await me.sees("That is not this table's join code. Ask the host for it.");
    await me.page.getByLabel('Join code').fill('sESAME');
    await join(me, 'Guest');
    await me.page.getByLabel('Message', { exact: true }).fill('x'.repeat(5000));
    await me.press('Enter');
    await me.sees(/^That message is too long: it may have up to \d+ characters\.$/);
    expect((await host.read()).seats[1].name).toBe('Guest');
  });

  test('a phone shows the longest names in full', async () => {
    const host = await openTable({ name: 'W'.repeat(40) });
    await nobody.join(host.id, { name: 'Maria Guadalupe de los Santos Fernandez' });
    const me = await sitAt(host, SMALL_PHONE);
    const names = me.page.getByRole('list', { name: 'Seats' }).locator('bdi');
    const overflows = await names.evaluateAll((all) =>
      all.map((name) => name.getBoundingClientRect().right > name.closest('.sitter')!.getBoundingClientRect().right),
    );
    expect([overflows, await me.flaws()]).toEqual([[false, false], []]);
  });

  test('a link that only this computer can open comes with a warning, and no QR code', async () => {
    const me = await sitAt(await openTable());
    await me.sees('This link works only on this computer. To let friends in, start the server again with HOST=0.0.0.0');
    expect(await me.page.getByRole('img', { name: 'QR code' }).count()).toBe(0);
  });

  test("the link and its QR code hold the server's address on the network", async () => {
    const urls = ['http://192.0.2.7:3000', 'http://198.51.100.7:3000'];
    const host = await openTable();
    const me = await sitAt(host, { ...SMALL_PHONE, colorScheme: 'dark' });
    await me.page.route('**/v1/addresses', (route) => route.fulfill({ json: { urls, localOnly: false } }));
    await me.page.reload();
    for (const url of urls) {
      const link = `${url}/#/games/${host.id}`;
      if (url !== urls[0]) await me.page.getByLabel('try another address').selectOption(url);
      expect(await me.page.getByLabel('Link to share').inputValue()).toBe(link);
      const { data } = encode(link, { border: 4, ecc: 'M' });
      const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
      await me.page.locator(`.qr path[d="${squares.join('')}"]`).waitFor();
    }
    expect([await me.page.getByText('only on this computer').count(), await me.flaws()]).toEqual([0, []]);
  });
});
