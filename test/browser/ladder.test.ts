import { LADDER, RATINGS } from '../../src/bots/levels/ladder';
import { LEVEL_NAMES } from '../../src/web/home/levels';
import { useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage } from '../support/page';

const nobody = useServer();

describeInBrowser('the ladder', () => {
  const { sitAt } = usePage(nobody);

  /** A player's third game against that level. The first play empties the bag, and so wins. */
  async function afterThreeGames(level: string, outcome: 'win' | 'loss') {
    const options = { level, bag: 'CATVVVAB', rackSize: 3, rules: { endOn: 'bag-empty' } };
    let game = await nobody.create(options);
    for (let count = 1; ; count++) {
      await (outcome === 'win' ? game.act('play', { at: '8H', word: 'CAT' }) : game.act('resign'));
      if (count === 3) return game;
      game = await game.client.create(options);
    }
  }

  test('after three wins, one tap starts a game a step up, which the form then marks on the ladder', async () => {
    const me = await sitAt(await afterThreeGames('easy', 'win'), PHONE);
    await me.sees('3 wins in a row.');
    const finished = me.gameId;
    await me.button(`Step up to Casual (${RATINGS.casual})`).tap();
    await me.page.waitForURL((url) => !url.hash.includes(finished));
    expect(await nobody.at(me.gameId).read()).toMatchObject({ rackSize: 3, seats: [{}, { level: 'casual' }] });
    await me.page.getByRole('link', { name: 'Scrabble' }).click();
    const steps = me.page.locator('optgroup[label^="The ladder"] option');
    await steps.first().waitFor({ state: 'attached' });
    expect(await steps.allTextContents()).toEqual(LADDER.map((level) => `${LEVEL_NAMES[level]} (${RATINGS[level]})`));
    expect(await me.page.locator('optgroup[label="Other styles"] option').count()).toBe(3);
    expect(await me.page.getByLabel('Level').inputValue()).toBe('casual');
  });

  test('after three losses, it offers a step down', async () => {
    const me = await sitAt(await afterThreeGames('static', 'loss'));
    await me.sees('3 losses in a row.');
    await me.button(`Step down to Club player (${RATINGS.club})`).waitFor();
  });
});
