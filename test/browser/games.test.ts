import { readFileSync } from 'node:fs';
import { useServer } from '../support/api';
import { describeInBrowser } from '../support/browser';
import { readData } from '../support/files';
import { usePage, type Player } from '../support/page';
import { useProxy } from '../support/proxy';

const nobody = useServer();

test('the page is served under a policy that allows nothing from elsewhere', async () => {
  const { status, type, headers } = await nobody.get('/');
  expect([status, type]).toEqual([200, 'text/html']);
  expect(headers['content-security-policy']).toContain("default-src 'self'");
});

describeInBrowser('games on the page', () => {
  const { arrive, sitAt } = usePage(nobody);

  async function start(kind: string, prepare?: (me: Player) => Promise<unknown>) {
    const me = await arrive();
    await me.page.getByRole('radio', { name: new RegExp(`^${kind}`) }).check();
    await prepare?.(me);
    await me.button('Start the game').click();
    await me.page.getByRole('grid').waitFor();
    return { me, game: nobody.at(me.gameId) };
  }

  const open = (me: Player, name: string, text: string) =>
    me.page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

  test('a whole game against the computer, and a walk through it', async () => {
    const game = await nobody.create({ seed: 8, level: 'easy', name: 'Me' });
    const me = await sitAt(game);
    const rows = me.page.locator('.history tbody tr');
    for (;;) {
      await me.sees(/^(Your turn|Game over)$/);
      if (await me.page.getByRole('region', { name: 'Result' }).isVisible()) break;
      const turnCount = await rows.count();
      await me.button('Hint').click();
      await me.answer(/ for \d+$/);
      await me.button(/^Play \d+$/).click();
      await rows.nth(turnCount + 1).waitFor();
    }
    const [{ seats, result }, { turns }] = [await game.read(), await game.read('/history')];
    expect(result).toEqual({ reason: 'out', winners: [0] });
    await me.sees(`Me won with ${seats[0].score}.`);
    const history = await rows.allTextContents();
    expect(history).toHaveLength(turns.length);
    for (const [index, { words = [] }] of turns.entries()) {
      if (words.length > 1) for (const { word, score } of words) expect(history[index]).toContain(`${word} ${score}`);
    }

    const { number, best } = (await game.read('/review')).turns.find(
      ({ equityLost, best }) => equityLost > 0 && best.word,
    );
    await me.page.getByRole('link', { name: 'Review the game' }).click();
    for (let step = 1; step < number; step++) await me.button('Next').click();
    await me.sees(`Turn ${number} of ${turns.length}`);
    const tilesSoFar = turns.slice(0, number).flatMap(({ tiles = [] }) => tiles);
    expect(await me.page.locator('.board .tile').count()).toBe(tilesSoFar.length);
    await me.button(`${best.at} ${best.word} for ${best.score}`).first().click();
    expect((await me.laid()).split(' ')).toHaveLength(best.tiles.length);
  });

  test('the form sets the level, the rules, the clock and the board, and the game can be resumed', async () => {
    const { me, game } = await start('Computer', async ({ page }) => {
      await page.getByLabel('Your name').fill('Me');
      await page.getByLabel('Level').selectOption('static');
      await page.getByText('Options').click();
      await page.getByLabel('Rules').selectOption('tournament');
      await page.getByLabel('Clock').selectOption('5');
      await page.getByLabel('Board').selectOption('super');
    });
    expect(await game.read()).toMatchObject({
      seats: [{ name: 'Me' }, { level: 'static' }],
      rules: { invalidWord: 'challenge', clock: { initialMs: 300_000 } },
      bagCount: 186,
    });
    expect(await me.page.getByRole('gridcell').count()).toBe(21 * 21);
    await me.sees(/^4:\d\d$/);
    await me.page.getByRole('link', { name: 'Scrabble' }).click();
    await me.page.getByRole('link', { name: /^Me 0, Computer 0 Your turn/ }).click();
    expect(await me.rack()).toHaveLength(7);
  });

  test('Spanish on the super board has 200 tiles', async () => {
    const { game } = await start('Computer', async ({ page }) => {
      await page.getByText('Options').click();
      await page.getByLabel('Board').selectOption('super');
      await page.getByLabel('Word list').selectOption('spanish');
    });
    expect(await game.read()).toMatchObject({ lexicon: 'spanish', tileSet: 'spanish-super', bagCount: 186 });
  });

  test('the FISE rules bring the Spanish words', async () => {
    const { game } = await start('Computer', async ({ page }) => {
      await page.getByText('Options').click();
      await page.getByLabel('Rules').selectOption('fise');
    });
    expect(await game.read()).toMatchObject({ lexicon: 'spanish', rules: { scorelessLimit: 12 } });
  });

  test('computers are watched move by move, stopped, and then watched to the end', async () => {
    const seats = [
      { kind: 'computer', name: 'One' },
      { kind: 'computer', name: 'Two' },
    ];
    const game = await nobody.create({ seats, bag: 'CATSDOGHENSITEEARLINDOER', seed: 1 });
    const me = await sitAt(game);
    await me.page.clock.install();
    await me.button('Next move').click();
    await me.sees('Two to move');
    await me.page.clock.pauseAt(Date.now() + 60_000);
    await me.button('Play all').click();
    while ((await game.read()).toMove === 1) await me.page.clock.runFor(100);
    await me.sees('One to move');
    await me.pause();
    await me.button('Stop').click();
    await me.page.clock.runFor(200);
    const asked: string[] = [];
    me.page.on('request', (request) => asked.push(request.url()));
    await me.page.clock.runFor(10_000);
    expect([asked, (await game.read('/history')).turns.length]).toEqual([[], 2]);
    await me.page.clock.resume();
    await me.pause();
    await me.button('Play all').click();
    await me.sees('Game over');
  });

  test('a strip has the multipliers that were asked for, and is played like a board', async () => {
    const { game } = await start('Strip', ({ page }) => page.getByLabel('Letter multipliers').fill('1, 5 2'));
    expect((await game.read()).multipliers).toEqual([1, 5, 2]);
    const me = await sitAt(
      await nobody.create({ mode: 'human', variant: 'strip', multipliers: [1, 5, 2], bag: 'ATEEEEEE' }),
    );
    await me.type('B1', 'at');
    await me.button('Play 7').click();
    await me.sees('No word fits any more.');
    await me.button('Play again').click();
    await me.sees('Your turn');
    expect(await nobody.at(me.gameId).read()).toMatchObject({ multipliers: [1, 5, 2], seats: [{ kind: 'human' }] });
  });

  test.each(['scrabble', 'gcg'])('a game is opened from GCG, saved as .%s, and opened again', async (format) => {
    const me = await arrive();
    await open(me, 'night.gcg', readData('club-night.gcg'));
    await me.answer('Go on');
    const shown = () => Promise.all(['.board', '.history'].map((part) => me.page.locator(part).textContent()));
    const before = await shown();
    expect(before[1]).toContain('had ZUGR challenged off');
    await me.button('Save').click();
    await me.answer('Save every rack');
    await me.pause();
    const [download] = await Promise.all([me.page.waitForEvent('download'), me.answer(new RegExp(`^.${format}`))]);
    expect(download.suggestedFilename().split('.')[1]).toBe(format);
    await me.page.getByRole('link', { name: 'Scrabble' }).click();
    await open(me, 'again', readFileSync(await download.path(), 'utf8'));
    expect(await shown()).toEqual(before);
  });

  test('a bad file and an unknown game are explained', async () => {
    const me = await arrive();
    await open(me, 'notes.scrabble', '7 15 2\nnonsense\n');
    await me.sees(/^Line \d+:/);
    await (await arrive('/#/games/none')).sees('This game cannot be opened');
  });
});

describeInBrowser("under a proxy's path", () => {
  const { arrive } = usePage(useProxy(nobody, '/club'));

  test('the page starts a game, and follows another', async () => {
    const me = await arrive('/club/');
    await me.button('Start the game').click();
    await me.sees('Your turn');
    const other = await nobody.create({ seed: 8 });
    const watcher = await arrive(`/club/#/games/${other.id}`);
    await watcher.page.getByRole('grid').waitFor();
    await other.act('play', { at: '8H', word: 'TAX' });
    await watcher.sees('TAX');
  });
});
