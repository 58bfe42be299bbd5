import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { useServer, type Handle } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 629 } };
const TABLE = [{ kind: 'human' }, { kind: 'open' }];
const DAY_MS = 86_400_000;

describeInBrowser('the home screen', () => {
  const { arrive, sitAt } = usePage(nobody);

  const choose = (me: Player, kind: string) => me.page.getByRole('radio', { name: new RegExp(`^${kind}`) }).check();
  const card = (me: Player, name: string) => me.page.getByRole('region', { name });

  async function homeOf(handle: Handle) {
    const me = await sitAt(handle, SMALL_PHONE);
    await me.page.getByRole('link', { name: 'Scrabble' }).click();
    return me;
  }

  async function submit(me: Player) {
    await me.pause();
    await me.button(/^(Start the game|Open the table)$/).click();
  }

  async function startedBy(me: Player) {
    await submit(me);
    await me.page.waitForURL(/games/);
    return nobody.at(me.gameId).read();
  }

  // A browser offers Brotli only to localhost and over HTTPS.
  test.each(['gzip', 'br'])('its first load is under 60 kB as sent in %s, without the QR encoder', async (encoding) => {
    const me = await arrive('/healthz');
    const paths = new Set<string>();
    me.page.on(
      'request',
      (request) => request.resourceType() !== 'fetch' && paths.add(new URL(request.url()).pathname),
    );
    await me.page.goto(nobody.url());
    await me.sees('New game');
    expect([...paths]).toEqual(expect.arrayContaining(['/', '/page.js', '/page.css']));
    expect([...paths].join()).not.toContain('qr');
    let bytes = 0;
    for (const path of paths) {
      const [response] = await once(get(nobody.url() + path, { headers: { 'accept-encoding': encoding } }), 'response');
      bytes += (await buffer(response)).length;
    }
    expect(bytes).toBeLessThan(60_000);
  });

  test('Words is closed while I am at a table where words can be challenged', async () => {
    const [seat, opponent] = await nobody.table(2, { rules: { preset: 'tournament' } });
    const me = await homeOf(seat);
    await me.sees('Words is closed until your game with P0, P1 is over');
    expect(await me.button('Check').count()).toBe(0);
    await opponent.act('resign');
    await me.button('Check').waitFor();
  });

  test('games that wait for me come first, however old, and the nearest deadline leads', async () => {
    const filled = await nobody.create({ name: 'Me', seats: TABLE });
    const { client } = filled;
    await nobody.join(filled.id, { name: 'Patient' });
    const slow = await client.create({ seats: TABLE, rules: { idleLimitMs: 3 * DAY_MS } });
    for (const seat of [slow, await nobody.join(slow.id, { name: 'Penfriend' })]) await seat.act('ready');
    for (let count = 0; count < 4; count++) await client.create();
    for (let count = 0; count < 9; count++) await (await client.create()).act('resign');

    const me = await homeOf(filled);
    const due = card(me, 'Waiting for you').getByRole('link');
    await due.first().waitFor();
    expect(await due.allTextContents()).toEqual([
      expect.stringContaining('Me 0, Penfriend 0 Your turn · move within 2 days'),
      expect.stringContaining('Me, Patient Say that you are ready'),
      ...Array(2).fill(expect.stringContaining('Me 0, Computer 0 Your turn')),
    ]);
    const { y, height } = (await due.last().boundingBox())!;
    expect([y + height < SMALL_PHONE.viewport.height, await me.flaws()]).toEqual([true, []]);
    await me.button('Show all 6').click();
    await due.nth(5).waitFor();

    const others = card(me, 'My other games').getByRole('link');
    expect(await others.count()).toBe(8);
    await me.button('Show more').click();
    await others.nth(8).waitFor();
    expect([await others.count(), await me.button('Show more').count()]).toEqual([9, 0]);
  });

  test('an open table shows its board, its times and its rules, and its longest name in full', async () => {
    const name = 'W'.repeat(40);
    const rules = { preset: 'tournament', clock: { initialMs: 1_500_000 }, idleLimitMs: 300_000 };
    await nobody.create({ name, seats: TABLE, listed: true, layout: 'super', rules });
    const me = await arrive('/', SMALL_PHONE);
    const row = card(me, 'Open tables').getByRole('link', { name });
    expect(await row.textContent()).toBe(
      `${name} 1 free seat · 21 × 21 board · english words · 5 minutes a move · 25 minutes each on the clock · words stand unless challenged`,
    );
    expect(await row.evaluate((link) => link.scrollWidth - link.clientWidth)).toBe(0);
  });

  test('a table has ten minutes for each move, unless days or no limit are chosen', async () => {
    const me = await arrive();
    const limits: unknown[] = [];
    for (const label of [undefined, '3 days', 'No limit']) {
      await me.page.goto(`${nobody.url()}/#/`);
      await choose(me, 'Online table');
      if (label) await me.page.getByLabel('Time for each move').selectOption({ label });
      await me.sees(label === 'No limit' ? 'can hold up the game' : 'Time runs on while the page is closed.');
      limits.push((await startedBy(me)).rules.idleLimitMs);
    }
    expect(limits).toEqual([600_000, 3 * DAY_MS, null]);
  });

  test('a newcomer meets the beginner, reads what each opponent is like, and is warned of a clock', async () => {
    const me = await arrive('/', SMALL_PHONE);
    await me.sees('A good first opponent.');
    const { y, height } = (await me.button('Start the game').boundingBox())!;
    expect(y + height).toBeLessThan(SMALL_PHONE.viewport.height);
    await me.page.getByLabel('Level').selectOption('greedy');
    await me.sees('scores about 430');
    await me.page.getByText('Options').click();
    await me.page.getByLabel('Clock').selectOption('5');
    await me.sees('The clock runs on while the page is closed');
    expect((await startedBy(await arrive())).seats[1].level).toBe('easy');
  });

  test('what was typed for another kind of game is neither sent nor in the way', async () => {
    const me = await arrive();
    await choose(me, 'Strip');
    await me.page.getByLabel('Letter multipliers').fill('many');
    await choose(me, 'Online table');
    await me.page.getByLabel('Your name').fill('N'.repeat(300));
    await me.page.getByLabel('Join code').fill('C'.repeat(300));
    await submit(me);
    await me.sees(/^Your name is too long: it may have up to \d+ characters\./);
    await choose(me, 'Watch');
    expect(await me.page.getByRole('alert').count()).toBe(0);
    expect(await startedBy(me)).toMatchObject({ status: 'active', table: null, rules: { idleLimitMs: null } });
  });

  test('two seats cannot have one name, and a join code has a longest length', async () => {
    const me = await arrive();
    await choose(me, 'Hot seat');
    await me.page.getByLabel('Your name').fill('Sam');
    await me.page.getByLabel('Name of seat 2').fill(' sam');
    await submit(me);
    await me.sees('Seats 1 and 2 would both be called "Sam".');
    await choose(me, 'Online table');
    await me.page.getByLabel('Join code').fill('C'.repeat(300));
    await submit(me);
    await me.sees(/^The join code is too long: it may have up to \d+ characters\.$/);
    expect(me.page.url()).not.toContain('games');
  });

  test("a strip's multipliers may run together, and their faults are in a player's words", async () => {
    const me = await arrive();
    await choose(me, 'Strip');
    for (const [typed, fault] of [
      ['7', 'A strip needs two squares or more'],
      ['1 0 x', 'Give each square a number from 1 to 99'],
      ['1'.repeat(101), 'A strip may have up to 100 squares.'],
    ]) {
      await me.page.getByLabel('Letter multipliers').fill(typed);
      await submit(me);
      await me.sees(fault);
    }
    await me.page.getByLabel('Letter multipliers').fill('1213');
    expect(await startedBy(me)).toMatchObject({ status: 'active', multipliers: [1, 2, 1, 3] });
  });

  test('with the server down it says so, and it mends itself', async () => {
    const me = await sitAt(await nobody.create({ name: 'Stranded' }));
    await me.sees('Your turn');
    await nobody.restart(async () => {
      await me.page.getByRole('link', { name: 'Scrabble' }).click();
      await me.sees('The server cannot be reached. Trying again');
      await me.sees('They will show when the server is back.');
      expect(await me.flaws()).toEqual([]);
    });
    await me.sees('Stranded 0, Computer 0');
    await me.page.getByText('The server cannot be reached').first().waitFor({ state: 'detached' });
  });

  test('a word is checked with no game open', async () => {
    const me = await arrive();
    const words = card(me, 'Words');
    await words.getByRole('textbox').first().fill('retinas');
    await me.press('Enter');
    await words.getByText('NASTIER').waitFor();
    expect(await me.flaws()).toEqual([]);
  });
});
