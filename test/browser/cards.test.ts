import { bodyOf, useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();

const MISTAKES = '#player1 a A\n#player2 b B\n>a: ACEINRT 8G AT +4 4\n>b: AEIOQUV -QV +0 0\n>a: CEINRSZ G8 .N +2 6\n';

describeInBrowser('the drill', () => {
  const { arrive, arriveAs } = usePage(nobody);

  async function say(me: Player, text: string) {
    await me.page.keyboard.type(text);
    await me.press('Enter');
  }

  const seesTiles = (me: Player, tiles: string) => me.page.getByRole('img', { name: `Tiles: ${tiles}` }).waitFor();

  async function withMistakes(device = {}) {
    const { id, client } = await nobody.load(MISTAKES, '?preset=home');
    bodyOf(await client.post('/v1/cards', { game: id, seat: 0 }));
    const me = await arriveAs(client, '/#/cards', device);
    await me.sees(/^Find the best move/);
    return { me, client };
  }

  test('takes both kinds by the keyboard alone', async () => {
    const { me, client } = await withMistakes();
    for (const pattern of ['QI', 'ON']) bodyOf(await client.post('/v1/cards', { search: { pattern } }));
    bodyOf(await client.post('/v1/cards', { lexicon: 'spanish', search: { pattern: 'churro' } }));
    await me.press('ArrowUp', 'Space');
    await say(me, 'certain');
    await me.sees(/must cover/);
    await me.press('Escape', 'Home', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space');
    await say(me, 'certain');
    await me.sees(/^Right\. It loses nothing\./);
    expect(await me.flaws()).toEqual([]);
    await me.press('Enter');
    await me.sees('Score: 4 to 0');
    await me.button('Give up').focus();
    await me.press('Enter');
    await me.sees(/^Best: /);
    await me.press('Enter');

    await seesTiles(me, 'I, Q');
    await say(me, '?');
    await me.sees('Not this time. It comes back in 1 minute.');
    await me.page.getByRole('list', { name: 'Solution' }).locator('.senses').waitFor();
    expect(await me.flaws()).toEqual([]);
    await me.press('Enter');
    await me.sees('Find all 2 words.');
    await say(me, 'om');
    await me.sees('OM is not made of these tiles.');
    await me.press('Backspace');
    await say(me, 'n');
    await me.sees('1 of 2: ON');
    await say(me, 'no');
    await me.sees('Right. It comes back in 10 minutes.');
    await me.press('Enter');
    await seesTiles(me, 'CH, O, RR, U');
    await say(me, 'churro');
    await me.sees('3 of 5 right');
    await me.press('Enter');
    await me.sees('Nothing is due. You have 5 cards, and the next is due in 1 minute.');
  });

  test('takes a move by tapping on a phone, and shows the solution beside it', async () => {
    const { me } = await withMistakes({ ...PHONE, colorScheme: 'dark' });
    expect(await me.flaws()).toEqual([]);
    await me.square('H8').tap();
    for (const letter of 'CTN') await me.tile(letter).tap();
    // The score gives no phony away.
    await me.sees('CTN 10');
    await me.button('Play 10').tap();
    await me.sees(/^Not this time\. CTN is not in the word list\./);
    const { y, height } = (await me.button('Next').boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
    expect((await me.laid()).split(' ')).toHaveLength(7);
    await me.button(/^8G AT/).tap();
    expect(await me.laid()).toBe('G8=A H8=T');
    await me.square('G8').tap();
    await me.card('Meaning').locator('.senses').waitFor();
  });

  test('offers a stranger a list, whose cards can be skipped and removed', async () => {
    const me = await arrive('/', PHONE);
    await me.page.getByRole('link', { name: 'Cards' }).tap();
    await me.sees('You have no cards yet.');
    expect(await me.flaws()).toEqual([]);
    await me.button('The two-letter words').tap();
    await me.card('Alphagram').waitFor();
    expect(await me.flaws()).toEqual([]);
    const { total, items } = bodyOf(await (await me.client(nobody)).get('/v1/cards'));
    await me.pause();
    await me.button('Skip').tap();
    await seesTiles(me, items[1].tiles.join(', '));
    await me.button('Remove').tap();
    await me.answer('Remove');
    await seesTiles(me, items[2].tiles.join(', '));
    await me.sees(`${total - 1} due`);
    await me.pause();
    await me.button('Remove').tap();
    await me.page.getByLabel('And all my other alphagrams').check();
    await me.answer('Remove all');
    await me.sees('You have no cards yet.');
  });
});
