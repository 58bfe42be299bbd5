import { useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();

describeInBrowser('meanings', () => {
  const { arrive, sitAt } = usePage(nobody);
  const bag = `GEESEAB${'HATIOUN'.repeat(6)}`;
  const tappableWords = (me: Player) => me.page.locator('button.word').allTextContents();

  test('a word on the board or in the history gives its meaning, and tiles are placed as ever', async () => {
    const game = await nobody.create({ bag });
    await game.act('play', { at: '8H', word: 'GEESE' });
    await game.act('computer-move');
    const me = await sitAt(game, PHONE);
    const preview = me.card('Meaning');
    await me.square('H8').tap();
    await me.sees(/^web-footed/);
    await me.sees('noun, from GOOSE');
    for (const viewport of [{ width: 700, height: 340 }, { width: 1024, height: 600 }, PHONE.viewport]) {
      await me.page.setViewportSize(viewport);
      const card = (await preview.boundingBox())!;
      for (const part of ['.board', '.hand']) {
        const { x, y, width, height } = (await me.page.locator(part).boundingBox())!;
        const isClear = card.y + card.height <= y || card.y >= y + height || card.x >= x + width;
        expect({ viewport, part, isClear }).toEqual({ viewport, part, isClear: true });
      }
    }
    expect(await me.flaws()).toEqual([]);

    await me.square('A1').tap();
    await me.tile('A').tap();
    await me.square('H8').tap();
    expect([await me.laid(), await preview.count()]).toEqual(['A1=A', 0]);
    await me.press('Escape', 'ArrowDown', 'ArrowUp', 'Enter');
    await me.sees(/^web-footed/);
    await me.press('Escape');
    await preview.waitFor({ state: 'detached' });

    await me.page.getByRole('group', { name: 'Turns' }).getByRole('button', { name: 'GEESE' }).first().tap();
    await me.sees('GEESE is a word in the english list.');
    await me.sees(/^flesh of a goose/);
    await me.answer('Close');
    await me.button('Review').tap();
    await me.answer('Show every rack');
    await me.sees(/Turn 1 of/);
    await me.square('J8').tap();
    await me.sees(/^web-footed/);
  });

  test('a game under fair play has none until it is over', async () => {
    const [first, second] = await nobody.table(2, { fairPlay: true, rules: { invalidWord: 'allow' } });
    const rack: string[] = (await first.read()).seats[0].rack;
    await first.act('play', {
      at: '8H',
      word: rack
        .filter((tile) => tile !== '?')
        .slice(0, 2)
        .join(''),
    });
    const me = await sitAt(second);
    await me.sees('at 8H');
    await me.square('H8').click();
    expect([await me.card('Meaning').count(), await tappableWords(me)]).toEqual([0, []]);
    await first.act('resign');
    await me.page.locator('button.word').first().waitFor();
  });

  test('the Words screen keeps its search and its word in the address', async () => {
    const me = await arrive('/', PHONE);
    await me.page.getByRole('link', { name: 'Word search' }).tap();
    await me.page.getByLabel('Pattern').fill('???????');
    await me.page.getByLabel('Order').selectOption('probability');
    await me.button('Search').tap();
    await me.sees(/^33,296 words\./);
    await me.button('Show more').tap();
    await me.page.locator('button.word').nth(199).waitFor();
    const { items } = (await nobody.get('/v1/lexicons/english/search?pattern=???????&sort=probability&limit=100')).body;
    const shown = await tappableWords(me);
    expect([shown.slice(0, 100), new Set(shown).size]).toEqual([items.map(({ word }) => word), 200]);
    await me.button('Make cards').tap();
    await me.sees(`Added ${new Set(items.map(({ word }) => [...word].sort().join(''))).size} cards.`);

    await me.page.getByLabel('Word', { exact: true }).fill('coon');
    await me.press('Enter');
    await me.page.reload();
    await me.sees('COON is a word in the english list. offensive');
    await me.sees(/^33,296 words\./);
    expect(await me.page.getByText('raccoon').isVisible()).toBe(false);
    await me.page.getByText('Show its meaning').tap();
    await me.sees('raccoon');
    expect(await me.flaws()).toEqual([]);

    await me.page.getByLabel('Pattern').fill('q.*');
    await me.press('Enter');
    await me.sees(/takes no regular expression/);
    await me.page.getByLabel('Pattern').fill('');
    await me.page.getByLabel('From the rack').fill('chorro');
    await me.page.getByLabel('Look in').selectOption('spanish');
    await me.button('CHORRO').tap();
    await me.sees('CHORRO is a word in the spanish list.');
    await me.answer('Close');
    await me.page.goBack();
    await me.sees(/takes no regular expression/);
    expect(await me.page.getByLabel('Pattern').inputValue()).toBe('q.*');
  });
});
