/** The browser's page, as a player uses it. */
import axe from 'axe-core';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { parseCoordinates } from '../../src/core/coordinates';
import { Client, type Handle } from './api';
import { useBrowser } from './browser';
import { PASSWORD } from './people';

async function centreOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export class Player {
  constructor(readonly page: Page) {}

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  card(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** Presses a button of the open dialog. */
  answer(name: string | RegExp) {
    return this.page.getByRole('dialog').getByRole('button', { name, exact: true }).first().click();
  }

  /** Makes the next click a new one, as a pause would, even if it falls where the last did. */
  pause() {
    return this.page.keyboard.press('Shift');
  }

  square(name: string) {
    const { row, col } = parseCoordinates(name)!;
    return this.page.locator(`[data-row="${row}"][data-col="${col}"]`);
  }

  tile(letter: string) {
    const rack = this.page.getByRole('group', { name: 'Rack', exact: true });
    return rack.getByRole('button', { name: letter === '?' ? /^blank/ : new RegExp(`^${letter},`) }).first();
  }

  /** Waits until the text can be seen. What is only spoken does not count. */
  async sees(text: string | RegExp) {
    await this.page.getByText(text).and(this.page.locator(':not(.spoken, .spoken *):visible')).first().waitFor();
  }

  async seesTitle(title: string) {
    for (let tries = 0; tries < 600 && (await this.page.title()) !== title; tries++) await this.page.waitForTimeout(50);
    expect(await this.page.title()).toBe(title);
  }

  /** Waits until the page's header shows this account. */
  async isSignedInAs(handle: string) {
    await this.page.getByRole('link', { name: `Account: ${handle}`, exact: true }).waitFor();
  }

  async signUp(handle: string) {
    await this.page.getByRole('link', { name: 'Make an account' }).first().click();
    await this.submitCredentials(handle, PASSWORD);
    await this.isSignedInAs(handle);
  }

  /** On the screen for signing up or in. */
  async submitCredentials(handle: string, password: string) {
    await this.page.getByLabel('Handle', { exact: true }).fill(handle);
    await this.page.getByLabel('Password', { exact: true }).fill(password);
    await this.press('Enter');
  }

  /** A caller with this browser's token. */
  async client(server: Client) {
    const tokens = await this.page.evaluate<string>("localStorage['scrabble-server.tokens']");
    return new Client(server.url, JSON.parse(tokens)[0]);
  }

  /** Waits until the field with this label is empty. */
  async seesEmpty(label: string) {
    await this.page.getByLabel(label, { exact: true }).evaluate(async (field: { value: string }) => {
      while (field.value !== '') await new Promise((resolve) => setTimeout(resolve, 10));
    });
  }

  /** The rack, with a dot where a tile has gone to the board. */
  async rack() {
    await this.page.locator('.hand .rack').waitFor();
    return this.page
      .locator('.hand .slot')
      .evaluateAll((slots) => slots.map((slot) => (slot.querySelector('b')?.textContent ?? '.') || '?').join(''));
  }

  /** The tiles that are being placed, such as `H8=T I8=a`, where lower case is a blank. */
  laid() {
    return this.page.locator('[role=gridcell]:has(.laid)').evaluateAll((squares) => {
      const shown = squares.map((square) => {
        const letter = square.querySelector('b')!.textContent;
        return `${square.textContent.split(',')[0]}=${square.querySelector('.blank') ? letter.toLowerCase() : letter}`;
      });
      return shown.join(' ');
    });
  }

  async type(square: string, keys: string) {
    await this.square(square).click();
    await this.page.keyboard.type(keys);
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async dragByMouse(from: Locator, to: Locator) {
    const [start, end] = [await centreOf(from), await centreOf(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
  }

  /** By the browser's own touch input, so a page that let the finger scroll would lose the tile. */
  async dragByFinger(from: Locator, to: Locator) {
    const [start, end] = [await centreOf(from), await centreOf(to)];
    const session = await this.page.context().newCDPSession(this.page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    for (const share of [0.3, 0.6, 1, 1]) {
      const point = { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) };
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await this.page.locator('.ghost').waitFor({ state: 'hidden' });
  }

  /** Two taps on one spot, whatever the first puts there. They carry their times, so a slow machine cannot part them. */
  async doubleTap(target: Locator, between: () => Promise<unknown>) {
    const touchPoints = [await centreOf(target)];
    const session = await this.page.context().newCDPSession(this.page);
    const tap = async (timestamp: number) => {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp: timestamp + 0.03,
      });
    };
    const began = Date.now() / 1000;
    await tap(began);
    await between();
    await tap(began + 0.3);
    await this.page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)))');
  }

  /** Another tab of the same browser. */
  async openTab(gameId: string) {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url().replace(/#.*|$/, `#/games/${gameId}`));
    return new Player(page);
  }

  /** A headless browser shows all its tabs at once, so the page is told. */
  setHidden(hidden: boolean) {
    return this.page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
  }

  /** What axe finds of any gravity, and whether the page is wider than its screen. */
  async flaws() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>('axe.run()');
    const overflow = await this.page.evaluate<number>('document.documentElement.scrollWidth');
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      ...(overflow > this.page.viewportSize()!.width ? [`${overflow} px wide`] : []),
    ];
  }

  get gameId() {
    return /games\/(\w+)/.exec(this.page.url())![1];
  }
}

export function usePage(...[server, browserOptions]: Parameters<typeof useBrowser>) {
  const visit = useBrowser(server, browserOptions);
  const arrive = async (path = '/', options?: BrowserContextOptions) => new Player(await visit(path, options));
  /** A browser that holds that caller's token. */
  const arriveAs = async ({ token }: Client, path = '/', options?: BrowserContextOptions) => {
    const localStorage = [{ name: 'scrabble-server.tokens', value: JSON.stringify([token]) }];
    const storageState = { cookies: [], origins: [{ origin: server.url(), localStorage }] };
    const player = await arrive(path, { storageState, ...options });
    await player.page.getByRole('heading', { level: 1 }).waitFor();
    return player;
  };
  return {
    arrive,
    arriveAs,
    /** The same, at their game. */
    sitAt: ({ id, client }: Handle, options?: BrowserContextOptions) => arriveAs(client, `/#/games/${id}`, options),
  };
}
