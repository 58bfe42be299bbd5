import type { BrowserContext } from 'playwright-core';
import { bodyOf, useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { Player, usePage } from '../support/page';

const nobody = useServer();

describeInBrowser('a slow rated game between two accounts', () => {
  const { arrive } = usePage(nobody);

  async function openHome(context: BrowserContext) {
    const page = await context.newPage();
    await page.goto(nobody.url());
    return new Player(page);
  }

  /** Opens a tab, and goes to the game from the inbox. */
  async function comeBack(context: BrowserContext) {
    const me = await openHome(context);
    await me
      .card('Waiting for you')
      .getByRole('link', { name: /move within 2 days · rated/ })
      .click();
    await me.seesTitle('(1) Your turn · Scrabble');
    return me;
  }

  /** A rated game has no seed, so the word comes from its rack. Fair play allows that until the board has two plays. */
  async function findPlay(me: Player) {
    const game = await (await me.client(nobody)).at(me.gameId).read();
    const rows = game.board.map((row) =>
      row
        .map((tile) => tile ?? '.')
        .join('')
        .replace(/\.+/g, ({ length }) => length),
    );
    const letters = game.seats[game.toMove].rack.filter((tile) => tile !== '?');
    const position = `${rows.join('/')} ${letters.join('')}/ 0/0 0`;
    const { moves } = bodyOf(await nobody.post('/v1/analysis/moves', { position, sort: 'score' }));
    return moves.find(({ type }) => type === 'play');
  }

  async function move(me: Player) {
    const play = await findPlay(me);
    if (!play) {
      await me.button('Pass').click();
      await me.answer('Pass');
      return me.sees(/ passed\./);
    }
    for (const { row, col, letter } of play.tiles) {
      await me.pause();
      await me.tile(letter).click();
      await me.page.locator(`[data-row="${row}"][data-col="${col}"]`).click();
    }
    await me.button(`Play ${play.score}`).click();
    return me.sees(`played ${play.word} at ${play.at} for ${play.score}`);
  }

  test('is played from a desktop and a phone with the tabs closed between moves, and its rematch is one tap', async () => {
    let [north, south] = [await arrive(), await arrive('/', PHONE)];
    const [desktop, phone] = [north.page.context(), south.page.context()];
    await north.signUp('north');
    await south.signUp('south');
    await south.page.close();

    await north.page.getByRole('radio', { name: 'Online table' }).check();
    await north.page.getByLabel('Invite to seat 2').fill('South');
    await north.page.getByLabel('Title').fill('<b>Sunday</b> game');
    await north.page.getByLabel('Rated').check();
    await north.button('Send the invitation').click();
    await north.sees('Kept for south');
    await north.sees(/^Ready$/);
    await north.page.close();

    south = await openHome(phone);
    await south.seesTitle('(1) Home · Scrabble');
    await south.sees('north: <b>Sunday</b> game');
    expect(await south.flaws()).toEqual([]);
    await south.button('Accept').click();
    await south.sees('north to move');
    await south.seesTitle('north to move · Scrabble');
    const { gameId } = south;
    expect(await south.page.getByRole('tab', { name: 'Words' }).count()).toBe(0);
    await south.page.close();

    for (const context of [desktop, phone]) {
      const me = await comeBack(context);
      await move(me);
      await me.page.close();
    }

    north = await comeBack(desktop);
    expect(await north.page.locator('.history time').count()).toBe(2);
    await north.button('Resign').click();
    await north.answer('Resign');
    await north.sees('Ratings: north -162, south +162');
    await north.pause();
    await north.button('Rematch').click();
    await north.sees('Kept for south');
    const rematchId = north.gameId;
    await north.page.close();

    south = await openHome(phone);
    await south.page.getByRole('link', { name: /rating \+162/ }).click();
    await south.button('Accept the rematch').waitFor();
    expect([south.gameId, await south.flaws()]).toEqual([gameId, []]);
    await south.button('Accept the rematch').click();
    await south.sees('Your turn');
    expect(await nobody.at(south.gameId).read()).toMatchObject({ id: rematchId, status: 'active', rated: true });

    await south.page.getByRole('list', { name: 'Scores' }).getByRole('link', { name: 'north' }).click();
    await south.sees('0 wins, 1 loss, 0 ties in 1 rated game');
    await south.page.getByRole('img', { name: 'Rating over 1 game: from 1500 to 1338.' }).waitFor();
    await south.sees('rating -162');
    expect(await south.flaws()).toEqual([]);
    await south.page.getByRole('link', { name: 'Leaderboard' }).click();
    await south.sees('1662');
    expect(await south.page.locator('tbody tr').allInnerTexts()).toEqual([
      '1\tsouth\t1662\t1\t0\t0',
      '2\tnorth\t1338\t0\t1\t0',
    ]);
    expect(await south.flaws()).toEqual([]);
  });
});
