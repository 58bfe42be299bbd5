import { useServer } from '../support/api';
import { describeInBrowser, SHORT_PHONE } from '../support/browser';
import { usePage } from '../support/page';
import { FakeTime } from '../support/fake-time';

const time = new FakeTime();
const nobody = useServer({}, time);
const BAG = 'CATSDOGHENXQIZEEIIRRNNLLUUAAOO';

describeInBrowser("a game's screen tells", () => {
  const { sitAt } = usePage(nobody);

  test('that a typed letter is missing, and Enter waits for that to be seen', async () => {
    const game = await nobody.create({ mode: 'human', bag: `CARTSOG${BAG}` });
    const me = await sitAt(game);
    await me.type('H8', 'chart\n');
    await me.sees('There is no H left on the rack. Enter again plays these tiles.');
    expect((await game.read('/history')).turns).toEqual([]);
    await me.press('Enter');
    await me.sees('played CART');
  });

  test('Spanish tiles from their keys, and shows no brackets', async () => {
    const game = await nobody.create({ mode: 'human', lexicon: 'spanish', bag: '?[LL]SCAOE[CH][RR]AAEEIIOOUUNN' });
    const me = await sitAt(game);
    await me.type('H8', 'cola');
    expect(await me.laid()).toBe('H8=C I8=O J8=l K8=A');
    await me.press('Escape');
    await me.type('H8', 'llc');
    await me.sees('LLC is not in the word list.');
    await me.press('Escape');
    await me.type('H8', 'olla\n');
    await me.sees('played OLLA');
    await me.button('Exchange').click();
    await me.page.keyboard.type('chrrs');
    await me.press('Backspace', 'Enter');
    await me.sees('exchanged 2 tiles');
    expect((await game.read('/history')).turns[1].exchanged.sort()).toEqual(['CH', 'RR']);
    expect(await me.page.locator('main').textContent()).not.toContain('[');
  });

  test("that the computer's move failed, and offers another try", async () => {
    const me = await sitAt(await nobody.create({ bag: BAG }));
    const json = { status: 409, code: 'lexicon-unavailable', title: 'Gone', detail: 'Gone.' };
    await me.page.route('**/computer-move', (route) => route.fulfill({ status: 409, json }), { times: 1 });
    await me.type('H8', 'cat\n');
    await me.sees('The computer could not move.');
    await me.button('Try again').click();
    await me.sees('Computer played');
  });

  test('where each word of a strip begins', async () => {
    const game = await nobody.create({ mode: 'human', variant: 'strip', multipliers: Array(9).fill(1), bag: BAG });
    await game.act('play', { index: 0, word: 'CAT' });
    await game.act('play', { index: 3, word: 'DOG' });
    const me = await sitAt(game);
    expect(await me.page.locator('.word-start .spoken').allTextContents()).toEqual([
      '0, C, 3 points, starts a word',
      '3, D, 2 points, starts a word, last play',
    ]);
  });

  test('that the clock runs with the page closed, and keeps it running offline', async () => {
    const rules = { clock: { initialMs: 600_000 }, idleLimitMs: 3 * 86_400_000 + 60_000 };
    const me = await sitAt(await nobody.create({ rules }));
    await me.sees('Clocks run on while this page is closed.');
    await me.sees('move 3 days');
    await me.page.clock.install();
    await me.page.context().setOffline(true);
    await me.sees('No connection');
    await me.page.clock.fastForward(180_000);
    await me.sees(/^(7:00|6:\d\d)$/);
  });

  test('a round ahead that turns with no score will end the game', async () => {
    const [seat, opponent] = await nobody.table(2, { bag: BAG, rules: { preset: 'tournament' } });
    const me = await sitAt(opponent);
    for (const each of [seat, opponent, seat, opponent]) await each.act('pass');
    await me.sees('2 more turns with no score end the game.');
    await seat.act('pass');
    await me.sees('One more turn with no score ends the game.');
    await me.button('Exchange').click();
    await me.sees('This exchange ends the game.');
  });

  test('why Exchange is grey, and then who went out and what racks and overtime cost', async () => {
    const rules = { clock: { initialMs: 60_000, maxOvertimeMs: 600_000 } };
    const [seat, opponent] = await nobody.table(2, { bag: 'CATDOG', rackSize: 3, rules });
    const me = await sitAt(seat);
    await me.button('Exchange').click({ force: true });
    await me.sees('The bag is empty, so there is nothing to exchange for.');
    await time.advance(70_000);
    await seat.act('play', { at: '8H', word: 'CAT' });
    const lines = me.page.getByRole('region', { name: 'Result' }).getByRole('listitem');
    await lines.first().waitFor();
    expect((await lines.allTextContents()).sort()).toEqual([
      'P0 gained 5 for unplayed tiles: DOG.',
      'P0 lost 10 for overtime.',
      'P0 went out, with no tile left.',
      'P1 lost 5 for unplayed tiles: DOG.',
    ]);
    expect((await opponent.read()).status).toBe('finished');
  });

  test('that a friend who walked away ran out of time', async () => {
    const [, seat] = await nobody.table(2, { rules: { idleLimitMs: 600_000 } });
    const me = await sitAt(seat);
    await time.advance(600_000);
    await me.sees('The time for a move ran out.');
    await me.sees('P0 took too long, and is out.');
  });

  test('each word once among its hints', async () => {
    const me = await sitAt(await nobody.create({ bag: BAG }));
    await me.button('Hint').click();
    await me.page.locator('dialog button.move').first().waitFor();
    const words = await me.page.locator('dialog button.move b').allTextContents();
    expect(new Set(words).size).toBe(6);
  });

  test('all of a turn on a phone on its side', async () => {
    const game = await nobody.create({ bag: BAG, rules: { preset: 'tournament' } });
    const me = await sitAt(game, { ...SHORT_PHONE, viewport: { width: 667, height: 331 } });
    await me.type('H8', 'cat\n');
    await me.sees('Computer played');
    const { y, height } = (await me.button('Play').boundingBox())!;
    expect(y + height + (await me.page.evaluate<number>('scrollY'))).toBeLessThanOrEqual(331);
  });

  test('of chat that was said while its player was away, until it has been read', async () => {
    const [seat, opponent] = await nobody.table(2);
    await opponent.act('chat', { text: 'Back tomorrow' });
    const me = await sitAt(seat, SHORT_PHONE);
    await me.button('Chat 1 new').tap();
    await me.sees('P1 Back tomorrow');
    await me.button('Chat 1 new').waitFor({ state: 'detached' });
    await me.page.reload();
    expect(await me.page.getByRole('tab', { name: 'Chat' }).textContent()).toBe('Chat');
  });

  test('the rest of a line that was half typed when the game began', async () => {
    const host = await nobody.create({ seats: [{ kind: 'human' }, { kind: 'open' }] });
    const guest = await nobody.join(host.id, { name: 'Guest' });
    await host.act('ready');
    const me = await sitAt(host);
    await me.page.getByLabel('Message', { exact: true }).pressSequentially('Good ');
    await guest.act('ready');
    await me.sees('Your turn');
    await me.page.keyboard.type('luck\n');
    await me.sees('Player Good luck');
  });

  test.each([629, 560])(
    'all of a turn on a phone %d high: whole names, every row, the rack and Play',
    async (height) => {
      const names = ['Grandmother Josephine', 'Bartholomew', 'Mary-Elizabeth', 'Maximiliano'];
      const seats = names.map((name, seat) => ({ kind: seat === 0 ? 'human' : 'computer', name }));
      const me = await sitAt(await nobody.create({ seats }), { ...SHORT_PHONE, viewport: { width: 375, height } });
      const [lastRow, hand] = [
        (await me.square('O15').boundingBox())!,
        (await me.page.locator('.hand').boundingBox())!,
      ];
      expect(lastRow.y + lastRow.height).toBeLessThanOrEqual(hand.y);
      expect(hand.y + hand.height).toBeLessThanOrEqual(height);
      const isCut = await me.page
        .locator('.who bdi')
        .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth));
      expect(isCut).toEqual([false, false, false, false]);
    },
  );
});
