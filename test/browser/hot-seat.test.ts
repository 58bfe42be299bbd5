import { useServer } from '../support/api';
import { describeInBrowser, SHORT_PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();
const BAG = 'CATSDO?HENXQIZEEIIRRNNLLUUAAOOTTSS';
const person = (name: string) => ({ kind: 'human', name });
const THREE = ['First', 'Second', 'Third'].map(person);

describeInBrowser('people at one screen', () => {
  const { sitAt } = usePage(nobody);
  const rackTiles = (me: Player) => me.page.locator('.rack .tile').count();

  async function sitDown(options: object, device = {}) {
    const game = await nobody.create({ bag: BAG, ...options });
    const me = await sitAt(game, device);
    await me.button('Show my tiles').click();
    await me.pause();
    return { game, me };
  }

  test('each rack is covered until its player asks for it', async () => {
    const { me } = await sitDown({ seats: THREE.slice(0, 2) });
    await me.page.getByRole('tab', { name: 'Words' }).click();
    const lookedUp = me.page.getByLabel('Check a word');
    await lookedUp.fill('catsdo?');
    await me.button('Pass').click();
    await me.answer('Pass');
    await me.sees('Hand the screen to Second.');
    expect([await me.page.locator('.tile').count(), await lookedUp.inputValue()]).toEqual([0, '']);
    await me.button('Show my tiles').click();
    await me.page.getByRole('tab', { name: 'Tiles' }).click();
    await me.sees(`${BAG.length - 7} unseen`);
  });

  test("no rack shows in a computer's turn", async () => {
    const { me } = await sitDown({ seats: [THREE[0], { kind: 'computer' }, THREE[2]] });
    await me.page.route('**/computer-move', (route) => route.abort());
    await me.button('Pass').click();
    await me.answer('Pass');
    await me.sees('The computer is thinking.');
    expect(await me.page.locator('.tile').count()).toBe(0);
    await me.page.unroute('**/computer-move');
    await me.sees('Hand the screen to Third.');
  });

  test("a double tap on Play does not show the next rack, nor does one choose a blank's letter", async () => {
    const { game, me } = await sitDown({ seats: THREE.slice(0, 2) }, SHORT_PHONE);
    await me.type('G8', 'ca');
    await me.press('Space', 'Space');
    await me.tile('?').tap();
    await me.doubleTap(me.square('I8'), () => me.sees("Choose the blank's letter"));
    expect(await me.laid()).toBe('G8=C H8=A I8=');
    await me.pause();
    await me.doubleTap(me.button('T'), () => me.sees('CAt'));
    expect(await me.laid()).toBe('G8=C H8=A I8=t');
    // Wherever the next button lies, it is now under the finger.
    await me.pause();
    await me.doubleTap(me.button(/^Play \d+$/), async () => {
      await me.button('Show my tiles').evaluate((button) => (button.style.cssText = 'position: fixed; inset: 0'));
    });
    expect([await rackTiles(me), (await game.read('/history')).turns.length]).toEqual([0, 1]);
    await me.pause();
    await me.button('Show my tiles').tap();
    expect(await me.rack()).toBe('HENXQIZ');
  });

  test('anyone at the screen may challenge, before the next rack is shown', async () => {
    const { game, me } = await sitDown({ seats: THREE, rules: { preset: 'tournament' } });
    await me.type('H8', 'cat\n');
    await me.sees('Hand the screen to Second.');
    await me.button('Challenge').click();
    await me.page.getByLabel('Who challenges').selectOption('Third');
    await me.sees('Otherwise Third loses a turn.');
    await me.answer('Challenge');
    await me.sees('Third challenged CAT, and it stands. That costs a turn.');
    expect([(await game.read()).failedChallenger, await rackTiles(me)]).toEqual([2, 0]);
  });

  test('Save warns that the file shows every rack, and a resignation uncovers none', async () => {
    const { game, me } = await sitDown({ seats: [THREE[0], THREE[1], { kind: 'computer' }] });
    await me.button('Save').click();
    await me.sees('the file shows what everyone holds');
    await me.answer('Save every rack');
    await me.sees('Save as a file');
    await me.press('Escape');
    await me.button('Resign').click();
    expect(await me.page.getByLabel('Who resigns').locator('option').allTextContents()).toEqual(['First', 'Second']);
    await me.answer('Resign');
    await me.sees('Hand the screen to Second.');
    expect([await rackTiles(me), (await game.read()).seats[0].out]).toEqual([0, true]);
  });
});
