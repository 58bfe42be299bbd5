import type { Page } from 'playwright-core';
import { bodyOf, useServer } from '../support/api';
import { describeInBrowser, useBrowser } from '../support/browser';
import { useProxy } from '../support/proxy';

const nobody = useServer();

async function operations() {
  const { paths } = bodyOf(await nobody.get('/openapi.json'));
  return Object.values<object>(paths).flatMap((methods) => Object.values(methods));
}

/** Presses "Try it out" and "Execute", and gives the status that the page shows. Roles are slow to find on this page. */
async function execute(block: ReturnType<Page['locator']>, body?: object) {
  const press = (selector: string) => block.locator(selector).dispatchEvent('click');
  await press('.opblock-summary-control');
  await press('.try-out__btn');
  if (body) await block.locator('textarea').fill(JSON.stringify(body));
  await press('.execute');
  const status = await block.locator('.live-responses-table .response .response-col_status').textContent();
  await press('.opblock-summary-control');
  return status!;
}

describeInBrowser('in a browser', () => {
  const visit = useBrowser(nobody);
  let page: Page;

  beforeEach(async () => {
    page = await visit('/docs');
    await page.waitForSelector('.opblock');
  });

  const operation = (id: string) => page.locator(`.opblock[id$="-${id}"]`);

  test('every example works as it stands, from the top of the page down', async () => {
    const failures: string[] = [];
    let count = 0;
    // Each press draws every open section again, so one is open at a time.
    const sections = await page.locator('.opblock-tag').all();
    for (const heading of [...sections, page.locator('.models-control')]) await heading.dispatchEvent('click');
    for (const section of sections) {
      await section.dispatchEvent('click');
      await page.waitForSelector('.opblock');
      for (const block of await page.locator('.opblock').all()) {
        const status = await execute(block);
        if (!/^20[0124]$/.test(status)) failures.push(`${await block.getAttribute('id')}: ${status}`);
        count += 1;
      }
      await section.dispatchEvent('click');
      await page.waitForSelector('.opblock', { state: 'detached' });
    }
    expect([failures, count]).toEqual([[], (await operations()).length]);
  }, 360_000);

  test('it creates a game, and plays a move in it', async () => {
    const created = page.waitForResponse(/\/v1\/games$/);
    expect([await execute(operation('createGame')), await execute(operation('play'))]).toEqual(['201', '200']);
    const { game } = await (await created).json();
    expect((await nobody.at(game.id).read()).lastPlay).toMatchObject({ at: '8H', word: 'TAX', score: 20 });
  });

  test("a move that is refused leaves the computer's turn for its own example", async () => {
    expect(await execute(operation('pass'))).toBe('200');
    expect(await execute(operation('play'), { at: '8H', word: 'XAT' })).toBe('422');
    expect(await execute(operation('exchange'), { tiles: 'QQ' })).toBe('409');
    const moved = page.waitForResponse(/\/computer-move$/);
    await execute(operation('computerMove'));
    expect((await (await moved).json()).turns).toMatchObject([{ number: 2, seat: 1 }]);
  });

  test('an example works with nothing run before it, and its game outlasts a reload', async () => {
    expect(await execute(operation('exchange'))).toBe('200');
    await page.reload();
    const history = page.waitForResponse(/\/history\b/);
    await execute(operation('getHistory'));
    expect((await (await history).json()).turns).toMatchObject([{ type: 'exchange', exchanged: ['O', 'E'] }]);
  });
});

describeInBrowser('under the path of a proxy that does not name it', () => {
  const visit = useBrowser(useProxy(nobody, '/club'));

  test('it plays a move', async () => {
    const page = await visit('/club/docs');
    expect(await execute(page.locator('.opblock[id$="-play"]'))).toBe('200');
  });
});
