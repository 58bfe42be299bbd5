import { useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();

describeInBrowser('the word tool', () => {
  const { arrive } = usePage(nobody);

  async function openTool(lexicon: string, device = {}) {
    const me = await arrive('/', device);
    await me.page.getByLabel('Look in').selectOption(lexicon);
    return me;
  }

  async function ask(me: Player, letters: string) {
    await me.page.getByLabel('Check a word').fill(letters);
    await me.press('Enter');
  }

  const shownBy = (me: Player) => me.page.getByRole('region', { name: 'Words' }).textContent();

  const wordsOf = (me: Player, length: number) =>
    me.page.getByRole('group', { name: `Words of ${length} tiles` }).locator('[aria-pressed]');

  test('gives validity, hooks and anagrams by length, and checks the one that is tapped', async () => {
    const me = await openTool('english', PHONE);
    const { frontHooks, backHooks } = (await nobody.get('/v1/lexicons/english/words/lane')).body;
    await ask(me, ' lane ');
    await me.sees('LANE is a word in the english list.');
    await me.sees(`Takes in front: ${frontHooks.join(' ')}`);
    await me.sees(`Takes behind: ${backHooks.join(' ')}`);
    await me.sees(/^L A N E: 4 anagrams and \d+ shorter words\.$/);
    expect(await wordsOf(me, 4).allTextContents()).toEqual(['ELAN', 'LANE', 'LEAN', 'NEAL']);
    await me.button('ALE').tap();
    await me.sees('ALE is a word');
    expect(await wordsOf(me, 4).count()).toBe(4);
    await ask(me, 'lnae');
    await me.sees('LNAE is not a word');

    await ask(me, 'retina?');
    const { words, offensive } = (await nobody.get('/v1/lexicons/english/anagrams?letters=retina%3F')).body;
    const marked = words.map((word) => (offensive.includes(word) ? `${word} offensive` : word));
    await me.button(`Show all ${words.length}`).tap();
    expect(await wordsOf(me, 7).allTextContents()).toEqual(marked);
    expect(await me.page.getByText(/a word in the/).count()).toBe(0);
    expect(await me.flaws()).toEqual([]);
  });

  test('reads CH, LL and RR as tiles, unless a space parts them', async () => {
    const me = await openTool('spanish');
    await ask(me, 'chorro');
    await me.sees('CHORRO is a word in the spanish list.');
    await me.sees(/^CH O RR O: /);
    expect(await wordsOf(me, 4).allTextContents()).toContain('CHORRO');
    expect(await shownBy(me)).not.toContain('[');
    await ask(me, 'l leaá');
    await me.button('LEAL').click();
    await me.sees('LEAL is a word');
    await me.page.getByLabel('Look in').selectOption('english');
    await me.sees('LEAL is a word in the english list.');
  });

  test("explains its limits in a player's words", async () => {
    const me = await openTool('english');
    await ask(me, 'ab1?');
    await me.sees('Use only letters that the english tiles have, and ? for a blank.');
    await ask(me, 'a'.repeat(65));
    await me.sees('Type at most 64 letters.');
    await ask(me, '..');
    await me.sees('Use only letters');
    await ask(me, '?????');
    await me.sees('Only the first 5000 anagrams by the alphabet are listed. The shorter words are too many to list');
    expect([await wordsOf(me, 5).count(), await wordsOf(me, 4).count()]).toEqual([24, 0]);
  });

  test('a slow answer does not replace a newer one', async () => {
    const me = await openTool('english');
    const held: (() => Promise<void>)[] = [];
    await me.page.route(/SLOW/, (route) => {
      held.push(async () => {
        await route.continue();
        await (await route.request().response())!.finished();
      });
    });
    const bothAsked = Promise.all([/words\/SLOW/, /letters=SLOW/].map((url) => me.page.waitForRequest(url)));
    await ask(me, 'slow');
    await bothAsked;
    await ask(me, 'fast');
    await me.sees('FAST is a word');
    await me.sees('F A S T:');
    expect(held).toHaveLength(2);
    for (const release of held) await release();
    await me.page.evaluate('new Promise((done) => setTimeout(done, 100))');
    expect(await shownBy(me)).toMatch(/FAST is a word.*F A S T:/);
  });
});
