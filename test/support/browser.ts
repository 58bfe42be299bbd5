import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';
import type { Client } from './api';

const onPath = (name: string) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
const fullBrowser =
  process.env.CHROMIUM ?? ['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath).find(existsSync);

/** It opens a new visitor in a third of the time, but has no notifications. */
const headlessShell = onPath('chromium-headless-shell').find(existsSync);

export const describeInBrowser = fullBrowser ? describe : describe.skip;

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 629 } };

/** Gives a function that opens a path as a new visitor. A test fails if a page throws, or asks another host for anything. */
export function useBrowser(server: Client, { needsFullBrowser = false } = {}) {
  const executablePath = needsFullBrowser ? fullBrowser : (headlessShell ?? fullBrowser);
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  return async (path: string, options: BrowserContextOptions = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 860 },
      reducedMotion: 'reduce',
      ...options,
    });
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => {
      if (request.url().startsWith('http') && new URL(request.url()).origin !== server.url())
        faults.push(request.url());
    });
    const page = await context.newPage();
    // Chromium may miss a request that is sent just after it begins to intercept, so it does that from the start.
    await page.route('**/never-asked-for', (route) => route.abort());
    await page.goto(server.url() + path);
    return page;
  };
}
