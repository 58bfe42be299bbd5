import { readFileSync } from 'node:fs';
import { useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();

const gcg = (...lines: string[]) => ['#player1 a Ann', '#player2 b Bob', ...lines, ''].join('\n');

describeInBrowser('opening and reviewing a game', () => {
  const { arrive, sitAt } = usePage(nobody);

  async function review(me: Player) {
    await me.page.evaluate(`location.hash = '#/games/${me.gameId}/review'`);
    await me.sees('The whole game');
    return me;
  }

  const group = (me: Player, name: string) => me.page.getByRole('group', { name, exact: true });

  test('a review gives every missed bingo, the exchanged tiles, the mistakes of each player, and Save', async () => {
    const game = await nobody.load(
      gcg(
        '#title <b>Club</b> night',
        '#description The second round',
        '>a: AEINRST 8G AT +4 4',
        '>b: EHIOQUV -IOQV +0 0',
        '>a: EINRSXZ 8G ..E +3 7',
        '>b: AEEHLOU 8F H... +7 7',
      ),
      '?preset=home',
    );
    const { turns } = await game.read('/review');
    const me = await review(await sitAt(game, { ...PHONE, viewport: { width: 375, height: 629 } }));
    const next = (await me.button('Next').boundingBox())!;
    expect(next.y + next.height).toBeLessThanOrEqual(629);
    await me.sees('Word list: english');
    await me.sees('<b>Club</b> night');
    await me.sees('The second round');

    const { missedBingos } = turns[0];
    await me.button(`Show all ${missedBingos.length}`).tap();
    const listed = await group(me, 'Missed bingos').locator('b').allTextContents();
    expect(listed).toEqual(missedBingos.map(({ word }) => word));
    expect(await me.flaws()).toEqual([]);

    for (const [seat, name] of ['Ann', 'Bob'].entries()) {
      const costliest = turns.filter((turn) => turn.seat === seat).sort((a, b) => b.equityLost - a.equityLost);
      const shown = await group(me, `Mistakes of ${name}`).getByText(/^Turn/).allTextContents();
      expect(shown).toEqual(costliest.map(({ number }) => `Turn ${number}`));
    }
    await me.button(/^Turn 2 exchanged IOQV/).tap();
    await me.sees('Bob exchanged IOQV.');
    await me.pause();
    await me.button('Next').dblclick();
    await me.sees('Turn 4 of 4');

    await me.page.getByLabel('Check a word').fill('hate');
    await me.press('Enter');
    await me.sees('HATE is a word');

    await me.button('Save').tap();
    await me.pause();
    const [download] = await Promise.all([me.page.waitForEvent('download'), me.answer(/^.gcg/)]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('-IOQV');
  });

  test('a deep review outlasts a reload, and then gives the chances on a graph that leads to each turn', async () => {
    const game = await nobody.load(
      gcg('>a: AEINRST 8G AT +4 4', '>b: H 8F H.. +6 6', '>a: EINRSXZ 8F ...E +7 11'),
      '?preset=home',
    );
    const me = await review(await sitAt(game));
    const started = me.page.waitForResponse(/\/reviews\/\w+$/);
    await me.sees('The whole rack is not known for 1 of 3 moves.');
    await me.page.getByLabel('Effort').selectOption('100');
    await me.button('Start').click();
    await started;
    await me.page.reload();
    await me.sees(/less chance of winning than with the best move/);
    await me.sees('Chance lost');
    await me.button(/^Turn 1 AT for 4 cost [\d.]+% Better: \w+ [AEINRST]{7} for \d+$/).waitFor();
    expect(await me.flaws()).toEqual([]);

    const points = group(me, 'Turns on the graph').getByRole('button');
    expect(await points.count()).toBe(2);
    await points.last().click();
    await me.sees('Turn 3 of 3');
    await me.press('ArrowLeft');
    await me.sees('Turn 1 of 3');
    const link = await me.page.getByRole('link', { name: 'Analyse this turn' }).getAttribute('href');
    expect(Object.fromEntries(new URLSearchParams(link!.split('?')[1]))).toMatchObject({
      position: expect.stringContaining(' AEINRST/ 0/0 '),
      turn: '1',
      move: '8G AT',
    });
  });

  test('a file is opened with the word list that is chosen, and its tiles show without brackets', async () => {
    const me = await arrive();
    await me.button('Open a .scrabble or GCG file').click();
    await me.answer('Close');
    await me.pause();
    await me.button('Open a .scrabble or GCG file').click();
    await me.page.getByRole('dialog').getByLabel('Word list').selectOption('spanish');
    expect(await me.flaws()).toEqual([]);
    const choose = async (text: string) => {
      await me.pause();
      const [chooser] = await Promise.all([me.page.waitForEvent('filechooser'), me.answer('Choose the file')]);
      await chooser.setFiles({ name: 'game', mimeType: 'text/plain', buffer: Buffer.from(text) });
    };
    await choose('7 15 2\nnonsense\n');
    await me.page
      .getByRole('dialog')
      .getByText(/^Line \d+:/)
      .waitFor();
    await choose(gcg('#lexicon english', '>a: [CH][RR]AEOOS 8H [CH]E[RR] +28 28', '>b: [LL]AEINST -[LL]A +0 0'));
    await me.sees('CHERR is not in the word list spanish.');
    await me.answer('Go on');

    await review(me);
    await me.sees('Word list: spanish');
    await me.sees('Not in the word list: CHERR');
    expect(await me.page.locator('body').textContent()).not.toContain('[');
    await me.pause();
    await me.button('Next').click();
    await me.sees(/Bob exchanged (LL A|A LL)\./);
    expect(await me.page.locator('body').textContent()).not.toContain('[');
  });

  test("a .scrabble file's comments are shown", async () => {
    const { client, id } = await nobody.create({ seed: 8 });
    const [diagram] = (await client.at(id).read('/export')).split('#scrabble-server');
    const comments = ['One', 'Two', 'Three', 'Four', '<i>Five</i>'];
    const me = await review(await sitAt(await nobody.load(`${diagram}${comments.join('\n')}\n`)));
    const notes = me.page.getByRole('region', { name: 'Notes from the file' });
    await notes.getByRole('button', { name: 'Show all 5' }).click();
    expect(await notes.locator('p').allTextContents()).toEqual(comments);
  });

  test('a slur is marked in a hint, a review and the word tool', async () => {
    const game = await nobody.create({ mode: 'human', bag: 'SQUAWVVEEEEEEE' });
    const me = await sitAt(game);
    await me.button('Hint').click();
    await me
      .button(/ SQUAW offensive for \d+$/)
      .first()
      .waitFor();
    expect(await me.flaws()).toEqual([]);
    await me.press('Escape');
    await game.act('play', { at: '8H', word: 'AS' });
    await me.page.locator('.board .tile').first().waitFor();
    await review(me);
    await me.button(/ SQUAW offensive for \d+$/).waitFor();
    await me.page.getByLabel('Check a word').fill('squaw');
    await me.press('Enter');
    await me.sees('SQUAW is a word in the english list. offensive');
    await me.button('SQUAW offensive').waitFor();
    expect(await me.button('SAW').count()).toBe(1);
  });

  test('a review of a game with challenges tells nothing of words that may still be challenged', async () => {
    const seats = [{ kind: 'human' }, { kind: 'human' }];
    const game = await nobody.create({ seats, bag: 'CATSDOGHENXQIZEEIIRRNN', rules: { invalidWord: 'challenge' } });
    await game.act('play', { at: '8H', word: 'DTG' });
    const me = await review(await sitAt(game));
    await me.sees('This play can still be challenged');
    await me.sees('words can be looked up once it is over');
    const invalidPlays = await me.page.locator('.totals td:last-child').allTextContents();
    expect([invalidPlays, await me.page.getByLabel('Check a word').count()]).toEqual([['0', '0'], 0]);
  });
});
