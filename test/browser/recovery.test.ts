import { Client, useServer } from '../support/api';
import { describeInBrowser } from '../support/browser';
import { usePage } from '../support/page';

const nobody = useServer();
const BAG = 'CATSDOGHENXQIZEEIIRRNNLLUUAAOO';

const loseAnswer = (route) => route.fetch().then(() => route.abort());

describeInBrowser('the page recovers', () => {
  const { arrive, sitAt } = usePage(nobody);

  test('from a reload, with the tiles as they were arranged', async () => {
    const me = await sitAt(await nobody.create({ bag: BAG }));
    await me.dragByMouse(me.tile('G'), me.tile('C'));
    await me.type('H8', 'cat');
    await me.page.reload();
    expect([await me.rack(), await me.laid()]).toEqual(['G...SDO', 'H8=C I8=A J8=T']);
  });

  test('from a restart in mid-game, and hears once of all that it missed', async () => {
    const [seat, opponent] = await nobody.table(2, { bag: BAG });
    const me = await sitAt(seat);
    await me.type('H8', 'cat\n');
    await me.sees('P1 to move');
    await me.type('K8', 's');
    // The page is kept from the stream until the opponent has acted.
    await me.page.route('**/events', (route) => route.abort());
    await nobody.restart(() => me.sees('No connection'));
    await opponent.act('play', { at: 'J6', word: 'HET' });
    await opponent.act('chat', { text: 'Still there?' });
    await me.page.unroute('**/events');
    await me.sees('P1 played HET');
    await me.press('Enter');
    await me.sees('P0 played CATS');
    expect(await me.page.locator('.history tbody b').allTextContents()).toEqual(['CAT', 'HET', 'CATS']);
    expect(await me.page.locator('.chat p').allTextContents()).toEqual(['P1 Still there?']);
    expect(await me.page.locator('.offline').count()).toBe(0);
  });

  test('from a restart before the computer has replied', async () => {
    const game = await nobody.create({ bag: BAG });
    const me = await sitAt(game);
    await me.page.route('**/computer-move', (route) => route.abort());
    await me.type('H8', 'cat\n');
    await me.sees('Computer to move');
    await nobody.restart(() => me.page.unroute('**/computer-move'));
    await me.sees('Computer played');
    expect((await game.read('/history')).turns).toHaveLength(2);
  });

  test('from a play that never arrived, and from one whose answer was lost', async () => {
    const game = await nobody.create({ mode: 'human', bag: BAG });
    const me = await sitAt(game);
    await me.type('H8', 'cat');
    await me.sees('CAT 10');
    await me.page.route('**/play', (route) => route.abort());
    await me.press('Enter');
    await me.sees('The server cannot be reached.');
    expect(await me.laid()).toBe('H8=C I8=A J8=T');
    await me.page.unroute('**/play');
    await me.page.route('**/play', loseAnswer, { times: 1 });
    await me.press('Enter');
    await me.sees('played CAT');
    expect([await me.laid(), await me.rack(), (await game.read('/history')).turns.length]).toEqual(['', 'SDOGHEN', 1]);
    await me.page.locator('.verdict:not(.problem)').waitFor();
  });

  test('from lost answers to Join and Send, also if Send is pressed again after a reload', async () => {
    const host = await nobody.create({ seats: [{ kind: 'human', name: 'Host' }, { kind: 'open' }, { kind: 'open' }] });
    const me = await arrive(`/#/games/${host.id}`);
    // As on a page that is served over plain HTTP.
    await me.page.evaluate('delete Crypto.prototype.randomUUID');
    for (const path of ['**/players', '**/join']) await me.page.route(path, loseAnswer, { times: 1 });
    await me.page.getByLabel('Your name').fill('Guest');
    await me.button('Join').click();

    await me.page.route('**/chat', loseAnswer);
    await me.page.getByLabel('Message', { exact: true }).fill('Hello');
    await me.button('Send').click();
    await me.page.locator('.chat p', { hasText: 'Guest Hello' }).waitFor();
    await me.page.reload();
    await me.page.unrouteAll({ behavior: 'ignoreErrors' });
    await me.button('Send').click();
    await me.seesEmpty('Message');
    expect((await host.read('/chat')).items).toMatchObject([{ name: 'Guest', text: 'Hello' }]);
    expect((await host.read()).seats.map(({ name }) => name)).toEqual(['Host', 'Guest', null]);
  });

  test('from a slow answer, without losing what has been laid since', async () => {
    const me = await sitAt(await nobody.create({ mode: 'human', bag: BAG }));
    await me.type('H8', 'cat');
    await me.sees('CAT 10');
    const answerLate = async (route) => {
      const response = await route.fetch();
      await me.sees('played CAT');
      await me.type('K8', 's');
      await route.fulfill({ response });
    };
    await me.page.route('**/play', answerLate, { times: 1 });
    await me.press('Enter');
    await me.button('Play 6').click();
    await me.sees('played CATS');
  });

  test('from a time out of sight, in which a game of its own holds no connection', async () => {
    const game = await nobody.create({ mode: 'human', bag: BAG });
    const me = await sitAt(game);
    await Promise.all([
      me.page.waitForEvent('requestfailed', (request) => request.url().endsWith('/events')),
      me.setHidden(true),
    ]);
    await game.act('play', { at: '8H', word: 'CAT' });
    await me.setHidden(false);
    await me.sees('played CAT');
  });

  test('from a token that the server does not know, and keeps it in case it does again', async () => {
    const { id } = await nobody.create();
    const me = await sitAt(new Client(nobody.url, 'from-another-database').at(id));
    await me.sees('You are watching.');
    await me.page.getByRole('link', { name: 'Scrabble' }).click();
    await me.button('Start the game').click();
    await me.sees('Your turn');
    expect(await me.page.evaluate("localStorage['scrabble-server.tokens']")).toContain('from-another-database');
  });
});
