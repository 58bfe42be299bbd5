import { useServer } from '../support/api';
import { describeInBrowser, SHORT_PHONE } from '../support/browser';
import { usePage } from '../support/page';

const nobody = useServer();

describeInBrowser('scorekeeping and undo', () => {
  const { sitAt } = usePage(nobody);

  test('a Spanish game is tapped in on a phone, with and without racks, and ended', async () => {
    const game = await nobody.create({ manual: true, lexicon: 'spanish', rules: { challengePenalty: 'five-points' } });
    const me = await sitAt(game, SHORT_PHONE);
    const tap = async (...keys: string[]) => {
      for (const key of keys) {
        await me.pause();
        await (/^[A-O]\d+$/.test(key) ? me.square(key) : me.button(new RegExp(`^${key}( \\d|$)`))).tap();
      }
    };
    await tap('CH', 'blank', 'RR', 'O', 'H8', 'CH', 'blank', 'O', 'RR', 'O');
    await me.sees('CHoRRO 28');
    expect(await me.laid()).toBe('H8=CH I8=o J8=RR K8=O');
    const end = (await me.button('End the game').boundingBox())!;
    expect([await me.flaws(), end.y + end.height <= SHORT_PHONE.viewport.height]).toEqual([[], true]);
    expect((await me.square('H8').boundingBox())!.width).toBeGreaterThan(20);
    await tap('Enter');
    await me.button('CH 0 unseen').waitFor();

    await tap('Challenge');
    await me.page.getByLabel('Ruling').selectOption('stands');
    await me.answer('Challenge');
    await me.sees('gained 5');
    await tap('K7', 'K7', 'S', 'L', 'Enter');
    await me.sees('played SOL');
    await tap('Exchange', '3');
    await me.sees('exchanged 3 tiles');
    await tap('H9', 'RR', 'Enter');
    await me.sees('too few of [RR]');
    expect(await me.page.getByLabel('Move of').inputValue()).toBe('9H [RR]');
    await tap('Delete', 'Delete', 'Pass');
    await me.sees('passed');

    await tap('End the game');
    await me.answer('Count the racks');
    await me.sees('Only one player can have gone out.');
    await me.page.getByLabel('Rack of Player 2').fill('[LL]a');
    await me.page.getByLabel('Minutes over').first().fill('1');
    expect(await me.flaws()).toEqual([]);
    await me.press('Enter');
    await me.sees('Player won with 32.');
    const { turns } = await game.read('/history');
    expect(turns.slice(0, 5).map(({ type, rack }) => `${type} ${rack.join('')}`)).toEqual([
      'play CH?RRO',
      'challenge-bonus ',
      'play SL',
      'exchange ',
      'pass ',
    ]);
    await tap('Undo');
    await me.button('End the game').waitFor();
  });

  test('lines that are typed ahead wait their turn, and none follows one that is refused', async () => {
    const game = await nobody.create({ manual: true });
    const me = await sitAt(game);
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    await me.page.route('**/pass', (route) => held.then(() => route.continue()));
    await me.page.getByLabel('Move of').waitFor();
    await me.page.keyboard.type('-\n8d crane 22\n-uw\n1a far\npass\n');
    release();
    await me.sees('Enter what you typed after it again.');
    const { turns } = await game.read('/history');
    expect(turns.map(({ type, score }) => `${type} ${score}`)).toEqual(['pass 0', 'play 22', 'exchange 0']);
    expect(await me.page.getByLabel('Move of').inputValue()).toBe('1a far');
  });

  test("Undo takes back a play and the computer's answer", async () => {
    const me = await sitAt(await nobody.create({ bag: 'CATSDOGHENSAIRETAINERS' }));
    const rack = await me.rack();
    expect(await me.button('Undo').count()).toBe(0);
    await me.type('H8', 'cat\n');
    await me.sees('Computer played');
    await me.button('Undo').click();
    await me.sees('No turn has been taken yet.');
    expect([Array.from(await me.rack()).sort(), await me.laid()]).toEqual([Array.from(rack).sort(), '']);
    await me.page.locator('[role=gridcell]:focus').waitFor();
  });
});
