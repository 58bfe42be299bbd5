import { useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();
const LONG_NAME = 'W'.repeat(40);

describeInBrowser('axe finds nothing, and nothing is wider than the screen', () => {
  const { sitAt } = usePage(nobody);

  describe.each([
    ['a desktop in light', { colorScheme: 'light' }],
    ['a phone in dark', { colorScheme: 'dark', ...PHONE }],
  ] as const)('on %s', (_, device) => {
    const expectNoFlaw = async (me: Player, awaited: string | RegExp) => {
      await me.sees(awaited);
      expect([awaited, await me.flaws()]).toEqual([awaited, []]);
    };

    test('at a table, from the waiting room to the result', async () => {
      const layout = Array(5).fill(['2L', '3L', '4L', '', '', '2W', '3W', '4W', '']);
      const rules = { preset: 'tournament', clock: { initialMs: 600_000 } };
      const seats = [{ kind: 'human', name: LONG_NAME }, { kind: 'open' }];
      const host = await nobody.create({ seats, layout, rules, bag: 'CA?SDOGHENXQIZEEIIRRNNLLUU' });
      const guest = await nobody.join(host.id, { name: 'Guest' });
      const me = await sitAt(host, device);
      await guest.act('chat', { text: LONG_NAME.repeat(3) });
      await expectNoFlaw(me, 'Waiting for players');
      for (const seat of [host, guest]) await seat.act('ready');
      await me.type('E3', 'cat');
      await expectNoFlaw(me, /^CAt \d+/);
      for (const [tab, text] of [
        ['Tiles', 'unseen'],
        ['Chat', 'Message'],
      ]) {
        await me.page.getByRole('tab', { name: tab }).click();
        await expectNoFlaw(me, text);
      }
      for (const [button, text] of [
        ['Exchange', 'Exchange tiles'],
        ['Resign', 'Resign?'],
        ['Help', 'How to play'],
      ]) {
        await me.button(button).click();
        await expectNoFlaw(me, text);
        await me.press('Escape');
      }
      await me.button('Recall').click();
      await me.type('E3', '?');
      await expectNoFlaw(me, "Choose the blank's letter");
      await guest.act('resign');
      await expectNoFlaw(me, 'won with');
    });

    test('against the computer, in its review, on a strip and at home', async () => {
      const game = await nobody.create({ seed: 8 });
      for (let turn = 0; turn < 4; turn++) await game.act('computer-move', { level: 'easy' });
      const me = await sitAt(game, device);
      await expectNoFlaw(me, 'Your turn');
      await me.button('Hint').click();
      await me.page.locator('dialog button.move').first().waitFor();
      await expectNoFlaw(me, 'Hints');
      await me.press('Escape');
      await me.button('Review').click();
      await me.answer('Show every rack');
      await expectNoFlaw(me, 'short of the best move');
      const strip = await game.client.create({ variant: 'strip', multipliers: Array(40).fill(2) });
      await me.page.goto(`${nobody.url()}/#/games/${strip.id}`);
      await expectNoFlaw(me, '×2');
      await me.page.getByRole('link', { name: 'Scrabble' }).click();
      await me.page.getByRole('radio', { name: 'Hot seat' }).check();
      await me.page.getByText('Options').click();
      await me.page.getByLabel('Word list').selectOption('spanish');
      await expectNoFlaw(me, 'Player 0, Computer 0');
    });
  });

  test('the theme follows the system until it is switched, and then stays', async () => {
    const me = await sitAt(await nobody.create(), { colorScheme: 'dark' });
    const paper = () => me.page.evaluate('getComputedStyle(document.body).backgroundColor');
    const dark = await paper();
    await me.button(/^Theme/).click();
    await me.page.reload();
    const light = await paper();
    await me.button(/^Theme/).click();
    expect([light === dark, await paper()]).toEqual([false, dark]);
  });
});
