/** The page in Firefox, over WebDriver BiDi. Playwright needs commands that Firefox ESR lacks, so Puppeteer drives it. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import axe from 'axe-core';
import { launch, type Browser, type BrowserContext, type ElementHandle, type Page } from 'puppeteer-core';
import { parseCoordinates } from '../../src/core/coordinates';
import type { Client, Handle } from './api';

const onPath = (name: string) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
const executablePath = process.env.FIREFOX ?? ['firefox-esr', 'firefox'].flatMap(onPath).find(existsSync);

export const describeInFirefox = executablePath ? describe : describe.skip;

export const DESKTOP = { width: 1280, height: 860 };
export const NARROW = { width: 375, height: 629 };

const PATIENCE_MS = 30_000;

/** The first answer that is truthy, or else the last. */
export async function eventually<Answer>(ask: () => Answer | Promise<Answer>) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(50)) {
    const answer = await ask();
    if (answer || Date.now() > deadline) return answer;
  }
}

/** Runs in the page, and gives the innermost element that can be seen and used, and whose text or label matches. */
const FIND = `(selector, pattern) => {
  const scope = document.querySelector('dialog[open]') ?? document;
  const texts = (element) => [
    element.ariaLabel ?? '',
    element.innerText?.replace(/\\s+/g, ' ').trim() ?? '',
    ...[...(element.labels ?? [])].map((label) => label.innerText.trim()),
  ];
  const found = [...scope.querySelectorAll(selector)].filter((element) =>
    element.checkVisibility() && !element.closest('.spoken, [aria-disabled=true]') &&
    texts(element).some((text) => pattern.test(text)));
  return found.find((element) => !found.some((other) => other !== element && element.contains(other)));
}`;

export class FirefoxPlayer {
  constructor(
    readonly page: Page,
    private readonly viewport: { width: number },
  ) {}

  async find(selector: string, text = /(?:)/) {
    const look = async () =>
      (await this.page.evaluateHandle(`(${FIND})(${JSON.stringify(selector)}, ${text})`)).asElement();
    const element = await eventually(look);
    if (element) return element as ElementHandle;
    const shown = await this.page.evaluate('document.body.innerText.replace(/\\s+/g, " ")');
    throw new Error(`No ${selector} matches ${text} in: ${String(shown)}`);
  }

  async sees(text: RegExp) {
    await this.find('*', text);
  }

  async click(text: RegExp, selector = 'button, a, label, summary') {
    const element = await this.find(selector, text);
    // A key makes the click a new one, even if it falls where the last did.
    await this.page.keyboard.press('Shift');
    await element.click();
  }

  async fill(label: RegExp, text: string) {
    const field = await this.find('input', label);
    await field.evaluate((input) => input.select());
    await field.type(text);
  }

  square(name: string) {
    const { row, col } = parseCoordinates(name)!;
    return this.find(`[data-row="${row}"][data-col="${col}"]`);
  }

  async type(square: string, keys: string) {
    await (await this.square(square)).click();
    await this.page.keyboard.type(keys);
  }

  async drag(letter: string, square: string) {
    const start = await (await this.find('.hand button', new RegExp(`^${letter},`))).clickablePoint();
    const end = await (await this.square(square)).clickablePoint();
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
  }

  count(selector: string) {
    return this.page.$$eval(selector, (elements) => elements.length);
  }

  /** What axe finds of any gravity, and whether the page is wider than its screen. */
  async flaws() {
    await this.page.evaluate(`${axe.source}; undefined`);
    const found = (await this.page.evaluate(
      'axe.run().then(({ violations }) => violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`))',
    )) as string[];
    const width = (await this.page.evaluate('document.documentElement.scrollWidth')) as number;
    return width > this.viewport.width ? [...found, `${width} px wide`] : found;
  }

  get gameId() {
    return /games\/(\w+)/.exec(this.page.url())![1];
  }
}

/** Each visitor has storage of their own, and saves files in `downloads`. A test fails if a page throws. */
export function useFirefox(server: Client, downloads: string) {
  let browser: Browser;
  const visitors: BrowserContext[] = [];
  const faults: string[] = [];
  beforeAll(async () => {
    const extraPrefsFirefox = {
      'ui.prefersReducedMotion': 1,
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
    };
    browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox, defaultViewport: null });
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    for (const visitor of visitors.splice(0)) await visitor.close();
    expect(faults.splice(0)).toEqual([]);
  });

  async function arrive(path = '/', viewport = DESKTOP, token?: string) {
    const visitor = await browser.createBrowserContext();
    visitors.push(visitor);
    // A tab behind another would be hidden, and follow no game.
    const page = await visitor.newPage({ type: 'window' });
    page.on('pageerror', (error) => faults.push(String(error)));
    await page.setViewport(viewport).catch((error) => {
      // Firefox ESR 140 takes the size, but lacks the command for the orientation that is sent with it.
      if (!/unknown command.*setScreenOrientationOverride/s.test(String(error))) throw error;
    });
    // The blank page that a window begins with has no storage.
    const keepToken = `if (origin !== 'null') localStorage['scrabble-server.tokens'] ??= '["${token}"]'`;
    if (token) await page.evaluateOnNewDocument(keepToken);
    await page.goto(server.url() + path);
    return new FirefoxPlayer(page, viewport);
  }

  return {
    arrive,
    /** A browser that holds that caller's token, at their game. */
    sitAt: ({ id, client }: Handle, viewport = DESKTOP) => arrive(`/#/games/${id}`, viewport, client.token),
  };
}
