import { useServer, type Handle } from '../support/api';
import { describeInBrowser } from '../support/browser';
import { usePage } from '../support/page';

const nobody = useServer();
const BAG = 'CATSDOGHENXQIZEEIIRRNNLLUUAAOO';

describeInBrowser('several tabs of one browser', () => {
  const { arrive, sitAt } = usePage(nobody);

  test('eight tables in sight at once all work, though a browser has six connections', async () => {
    const tables: Handle[] = [];
    while (tables.length < 8) {
      const host = await (tables.at(0)?.client ?? nobody).create({
        bag: BAG,
        seats: [{ kind: 'human', name: 'P0' }, { kind: 'open' }],
      });
      for (const seat of [host, await nobody.join(host.id, { name: 'P1' })]) await seat.act('ready');
      tables.push(host);
    }
    const tabs = [await sitAt(tables[0])];
    for (const { id } of tables.slice(1)) tabs.push(await tabs[0].openTab(id));
    for (const tab of tabs) await tab.sees('Your turn');
    await tabs[7].type('H8', 'cat\n');
    await tabs[7].sees('P0 played CAT');
    // The oldest tab has given up its stream, and still hears.
    await tables[0].act('play', { at: '8H', word: 'DOG' });
    await tabs[0].sees('P0 played DOG');
  });

  test("a hidden table holds no connection, and its tab's title still says whose turn it is", async () => {
    const [opponent, seat] = await nobody.table(2, { bag: BAG });
    const [me, other] = [await sitAt(seat), await sitAt(opponent)];
    const presence = (state: string) =>
      other.page.getByRole('listitem').filter({ hasText: 'P1' }).getByRole('img', { name: state }).waitFor();
    await presence('connected');
    await me.setHidden(true);
    await presence('away');
    await opponent.act('play', { at: '8H', word: 'CAT' });
    await me.seesTitle('(1) Your turn · Scrabble');
    await me.setHidden(false);
    await presence('connected');
  });

  test('a tab that was opened on the link before its player joined in another gets the seat too', async () => {
    const host = await nobody.create({ bag: BAG, seats: [{ kind: 'human' }, { kind: 'open' }] });
    const early = await arrive(`/#/games/${host.id}`);
    await early.sees('Waiting for players');
    const late = await early.openTab(host.id);
    await late.page.getByLabel('Your name').fill('Guest');
    await late.button('Join').click();
    await late.pause();
    await late.button('I am ready').click();
    await host.act('ready');
    expect(await early.rack()).toBe('HENXQIZ');
  });

  test('the order of the rack outlasts the tab', async () => {
    const game = await nobody.create({ bag: BAG });
    const me = await sitAt(game);
    await me.dragByMouse(me.tile('G'), me.tile('C'));
    expect(await (await me.openTab(game.id)).rack()).toBe('GCATSDO');
  });
});
