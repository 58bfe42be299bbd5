import { useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();
const BAG = 'CATSDOGHENXQIZEEIIRRNNLLUUAAOO';

describeInBrowser('tables on the page', () => {
  const { arrive, sitAt } = usePage(nobody);

  async function say(me: Player, text: string) {
    await me.page.getByLabel('Message', { exact: true }).fill(text);
    await me.button('Send').click();
  }

  async function join(me: Player, name: string) {
    await me.page.getByLabel('Your name').fill(name);
    await me.button('Join').click();
  }

  test('a table is opened, found in the lobby, joined with its code, and starts when both are ready', async () => {
    const host = await arrive();
    await host.page.getByRole('radio', { name: 'Online table' }).check();
    await host.page.getByLabel('Your name').fill('Host');
    await host.page.getByLabel('Join code').fill('sesame');
    await host.button('Open the table').click();
    const link = await host.page.getByLabel('Link to share').inputValue();

    const guest = await arrive('/', PHONE);
    await guest.page.getByRole('link', { name: /^Host 1 free seat/ }).click();
    await guest.sees('Waiting for players');
    expect(guest.page.url()).toBe(link);
    await join(guest, 'Guest');
    await guest.sees('This table needs its join code.');
    await host.sees('The join code is sesame');
    await guest.page.getByLabel('Join code').fill('sesame');
    await join(guest, 'Guest');
    await guest.button('I am ready').click();
    await host.sees(/^Ready$/);
    await host.button('I am ready').click();
    expect([(await host.rack()).length, (await guest.rack()).length, await guest.button('Hint').count()]).toEqual([
      7, 7, 0,
    ]);

    const presence = (state: string) =>
      host.page.getByRole('listitem').filter({ hasText: 'Guest' }).getByRole('img', { name: state });
    await presence('connected').waitFor();
    await guest.page.close();
    await presence('away').waitFor();
  });

  test('two browsers chat, and challenge a phony and then a word', async () => {
    const seats = await nobody.table(2, { bag: BAG, rules: { preset: 'tournament' } });
    const [first, second] = await Promise.all(seats.map((seat) => sitAt(seat)));
    await first.type('H8', 'dtg\n');
    await second.button('Challenge').click();
    await second.answer('Challenge');
    await first.sees('P0 had DTG challenged off by P1.');
    expect([await first.page.locator('.board .tile').count(), [...(await first.rack())].sort().join('')]).toEqual([
      0,
      'ACDGOST',
    ]);

    await second.page.getByRole('tab', { name: 'Chat' }).click();
    await say(second, 'Nice try');
    await first.sees('P1: Nice try');
    await first.page.getByRole('tab', { name: 'Chat 1 new' }).click();
    await first.sees('P1 Nice try');
    await say(first, 'Worth a go');
    await second.sees('P0 Worth a go');

    await second.type('H8', 'hen\n');
    await first.sees('P0 had DTG challenged off by P1. P1 played HEN');
    await first.button('Challenge').click();
    await first.answer('Challenge');
    await second.sees('P0 challenged HEN, and it stands. That costs a turn.');
    await second.sees('Your turn');
  });

  test('a play that goes out waits to be accepted or challenged, and a failed challenge is told', async () => {
    const [opponent, seat] = await nobody.table(2, { bag: 'CATDOG', rackSize: 3, rules: { preset: 'tournament' } });
    const me = await sitAt(seat);
    await opponent.act('play', { at: '8H', word: 'CAT' });
    await me.sees('Accept it, or challenge it.');
    await me.button('Challenge').click();
    await me.answer('Challenge');
    await me.sees('P0 won with 70.');
    await me.sees('P1 challenged CAT, and it stands.');
  });

  test("an opponent's move leaves the tiles that are being arranged, but for one whose square it takes", async () => {
    const [opponent, seat] = await nobody.table(2, { bag: BAG });
    const me = await sitAt(seat);
    await me.dragByMouse(me.tile('Z'), me.tile('H'));
    await me.square('J6').click();
    await me.type('J6', 'hex');
    await me.press('Enter');
    await me.sees('It is not your turn yet.');
    await opponent.act('play', { at: '8H', word: 'CAT' });
    await me.sees('Your turn');
    expect([await me.laid(), await me.rack()]).toEqual(['J6=H J7=E', 'Z..NXQI']);
    await me.button(/^Play \d+$/).click();
    await me.sees('P1 played HET at J6');
  });

  test('markup in a name or a chat line is shown as text', async () => {
    const [name, line] = ['<img src=x onerror=alert(1)>', '<script>alert(2)</script><u>&amp;</u>'];
    const host = await nobody.create({ name, listed: true, seats: [{ kind: 'human' }, { kind: 'open' }] });
    const me = await arrive();
    const expectOnlyText = async (text: string) => {
      await me.sees(text);
      expect(await me.page.locator('main :is(img, script, u)').count()).toBe(0);
    };
    await expectOnlyText(name);
    await me.page.getByRole('link', { name }).click();
    await me.sees('Waiting for players');
    await join(me, '<u>Me</u>');
    await me.button('I am ready').click();
    await host.act('chat', { text: line });
    await expectOnlyText(`${name} ${line}`);
    await host.act('ready');
    await host.act('pass');
    await expectOnlyText(`${name} passed.`);
    await host.act('resign');
    await expectOnlyText('<u>Me</u> won with 0.');
  });

  test('a spectator sees the board and no rack, and hears of a deleted table', async () => {
    const [player] = await nobody.table(2, { bag: BAG });
    const onlooker = await arrive(`/#/games/${player.id}`);
    await onlooker.sees('You are watching.');
    await player.act('play', { at: '8H', word: 'CAT' });
    await onlooker.sees('P0 played CAT');
    expect(await onlooker.page.locator('.tile').count()).toBe(3);

    const host = await nobody.create({ seats: [{ kind: 'human' }, { kind: 'open' }] });
    const guest = await arrive(`/#/games/${host.id}`);
    await guest.sees('Waiting for players');
    await host.client.request('delete', host.path);
    await guest.sees('The game has been deleted.');
  });
});
