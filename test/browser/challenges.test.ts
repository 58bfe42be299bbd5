import { useServer } from '../support/api';
import { describeInBrowser, SHORT_PHONE } from '../support/browser';
import { usePage } from '../support/page';
import { FakeTime } from '../support/fake-time';

const time = new FakeTime();
const nobody = useServer({}, time);
const BAG = 'CATSDOGHENXQIZEEIIRRNNLLUUAAOOTTSSEEAA';
const rules = { preset: 'tournament' };

describeInBrowser('challenges on the page', () => {
  const { sitAt } = usePage(nobody);

  async function tableWithComputer() {
    const seats = [{ kind: 'human', name: 'Host' }, { kind: 'computer' }, { kind: 'open' }];
    const host = await nobody.create({ seats, rules, bag: BAG });
    const guest = await nobody.join(host.id, { name: 'Guest' });
    for (const seat of [host, guest]) await seat.act('ready');
    return { host, me: await sitAt(guest, SHORT_PHONE) };
  }

  test('a computer waits while people may challenge, and Challenge names the word and its cost first', async () => {
    const { host, me } = await tableWithComputer();
    await host.act('play', { at: '8H', word: 'CAT' });
    await me.sees(/\d s to challenge\./);
    await me.button('Challenge').click();
    await me.sees('Challenge CAT?');
    await me.sees('If it is not a word, Host takes the tiles back and loses 10 points. Otherwise Guest loses a turn.');
    expect([await me.flaws(), (await host.read('/history')).turns.length]).toEqual([[], 1]);
    await me.answer('Challenge');
    await me.sees('Guest challenged CAT, and it stands.');
  });

  test('a challenge that is still being weighed when the computer moves does not fall on its play', async () => {
    const { host, me } = await tableWithComputer();
    await host.act('play', { at: '8H', word: 'CAT' });
    await me.sees('Host played CAT');
    await me.button('Challenge').click();
    await time.advance(8000);
    await me.sees('It is too late');
    await me.page.getByRole('dialog').getByRole('button', { name: 'Challenge' }).click({ force: true });
    expect(await host.read()).toMatchObject({ toMove: 2, failedChallenges: [] });
  });

  test('words cannot be looked up until the game is over', async () => {
    const [seat, opponent] = await nobody.table(2, { rules, bag: BAG });
    const me = await sitAt(seat);
    expect(await me.page.getByRole('tab').allTextContents()).toEqual(['History', 'Tiles', 'Chat']);
    await opponent.act('resign');
    await me.page.getByRole('tab', { name: 'Words' }).waitFor();
  });

  test('with four seats, the others are told who challenged what, and what came of it', async () => {
    const seats = await nobody.table(4, { rules: { ...rules, challengePenalty: 'five-per-word' }, bag: BAG });
    const [doubter, onlooker] = [await sitAt(seats[2]), await sitAt(seats[3])];
    await seats[0].act('play', { at: '8H', word: 'CAT' });
    await seats[1].act('play', { at: '9I', word: 'HEN' });
    await doubter.sees('P1 played HEN');
    await doubter.button('Challenge').click();
    await doubter.sees('Challenge HEN, AH and TE?');
    await doubter.page.getByLabel('TE', { exact: true }).uncheck();
    await doubter.sees('Otherwise P1 gains 10 points.');
    await doubter.answer('Challenge');
    await onlooker.sees('P2 challenged HEN and AH, and they stand. P1 gained 10');
    await seats[2].act('pass');
    await onlooker.sees('P2 challenged HEN and AH, and they stand. P2 passed.');
    expect(await onlooker.page.locator('.history tbody tr').nth(2).textContent()).toBe(
      'P2challenged HEN and AH, and they stand',
    );
  });

  test('a phony that the computer challenges off is not laid out again', async () => {
    const me = await sitAt(await nobody.create({ rules, bag: BAG }));
    await me.type('H8', 'dtgc\n');
    await me.sees('had DTGC challenged off');
    await me.sees('Your turn');
    expect([await me.laid(), await me.button('Play').getAttribute('aria-disabled')]).toEqual(['', 'true']);
  });
});
