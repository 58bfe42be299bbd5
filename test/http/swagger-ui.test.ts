import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import { bodyOf, useServer } from '../support/api';

const onPath = (name: string) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
const executablePath =
  process.env.CHROMIUM ?? ['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath).find(existsSync);

const nobody = useServer();

async function operations() {
  const { paths } = bodyOf(await nobody.get('/openapi.json'));
  return Object.values<object>(paths).flatMap((methods) => Object.values(methods));
}

(executablePath ? describe : describe.skip)('in a browser', () => {
  let browser: Browser;
  let page: Page;
  let hosts: Set<string>;

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(() => browser.close());
  beforeEach(async () => {
    hosts = new Set();
    page = await browser.newPage();
    page.on('request', (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).origin));
    await page.goto(`${nobody.url()}/docs`);
    await page.waitForSelector('.opblock');
  });
  afterEach(() => page.close());

  /** Presses "Try it out" and "Execute", changing nothing, and gives the status that the page shows. */
  async function execute(block: ReturnType<Page['locator']>) {
    await block.locator('.opblock-summary-control').click();
    await block.getByRole('button', { name: 'Try it out' }).click();
    await block.getByRole('button', { name: 'Execute' }).click();
    const status = await block.locator('.live-responses-table .response .response-col_status').innerText();
    await block.locator('.opblock-summary-control').click();
    return status;
  }

  const operation = (id: string) => page.locator(`.opblock[id$="-${id}"]`);

  test('every example works as it stands, from the top of the page down', async () => {
    const failures: string[] = [];
    const blocks = await page.locator('.opblock').all();
    for (const block of blocks) {
      const status = await execute(block);
      if (!/^20[014]$/.test(status)) failures.push(`${await block.getAttribute('id')}: ${status}`);
    }
    expect([failures, blocks.length]).toEqual([[], (await operations()).length]);
    expect([...hosts]).toEqual([nobody.url()]);
  }, 360_000);

  test('an example works with nothing run before it, and its game outlasts a reload', async () => {
    expect(await execute(operation('exchange'))).toBe('200');
    await page.reload();
    const history = page.waitForResponse(/\/history$/);
    await execute(operation('getHistory'));
    expect((await (await history).json()).turns).toMatchObject([{ type: 'exchange', exchanged: ['O', 'E'] }]);
  });
});
