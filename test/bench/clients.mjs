// How long the three clients keep a player waiting. It needs Chromium: /usr/bin/chromium, or the one named in CHROMIUM.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { MAIN, report, scratchFolder, startServer, timed } from './harness.mjs';

const RUNS = 7;

async function sample(label, measure) {
  const times = [];
  while (times.length < RUNS) times.push(await measure());
  report(label, times);
}

async function timeToPrint(text, args) {
  const child = spawn(process.execPath, [MAIN, ...args]);
  const { ms } = await timed(async () => {
    for await (const line of createInterface(child.stdout)) if (line.includes(text)) return;
    throw new Error(`It never printed "${text}"`);
  });
  child.kill();
  await once(child, 'exit');
  return ms;
}

const server = await startServer(scratchFolder());
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
try {
  const parts = (await server.call('/')).match(/[\w-]+\.(js|css|svg)(?=")/g);
  const files = await Promise.all(['', ...parts].map((name) => server.call(`/${name}`)));
  const kilobytes = (sizeOf) => Math.round(files.reduce((sum, file) => sum + sizeOf(file), 0) / 1000);
  console.log(
    `The page: ${kilobytes(Buffer.byteLength)} kB, or ${kilobytes((file) => gzipSync(file).length)} kB gzipped`,
  );

  const { game, token } = await server.call('/v1/games', { body: { seed: 8 } });
  const toScore = [];
  await sample('A first visit, to the board and rack', async () => {
    const page = await browser.newPage();
    await page.addInitScript(`localStorage['scrabble-server.tokens'] = '["${token}"]';
      const showing = (selector) => new Promise((shown) => {
        const look = () => (document.querySelector(selector) ? shown(performance.now()) : requestAnimationFrame(look));
        look();
      });
      addEventListener('keydown', ({ timeStamp }) => (window.keyAt = timeStamp));
      window.times = [showing('.rack'), showing('.scored').then((at) => at - window.keyAt)];`);
    await page.goto(`${server.url}/#/games/${game.id}`);
    await page.getByRole('gridcell', { name: /^H8/ }).click();
    await page.keyboard.type('ax', { delay: 200 });
    const [loadMs, scoreMs] = await page.evaluate('Promise.all(window.times)');
    toScore.push(scoreMs);
    await page.close();
    return loadMs;
  });
  report('A key, to its score', toScore);
  await browser.close();

  await sample('play, to its first board', () => timeToPrint('Rack:', ['play']));
  await sample('bot, to being ready', async () => {
    const table = await server.call('/v1/games', { body: { seats: [{ kind: 'human' }, { kind: 'open' }] } });
    return timeToPrint('is ready', ['bot', '--url', server.url, '--game', table.game.id]);
  });
} finally {
  await browser.close();
  await server.stop();
}
