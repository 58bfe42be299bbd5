import { formatCoordinates } from '../../src/core/coordinates';
import { bodyOf, useServer } from '../support/api';
import { describeInBrowser } from '../support/browser';
import { readData } from '../support/files';
import { usePage, type Player } from '../support/page';

const nobody = useServer();

/** Each move as `RACK 8D WORD`. The last two lines only accept the last play and count the rack. */
const MOVES = [...readData('saved/version-4/finished.gcg').matchAll(/^>\S+ (.+) \+\d+ \d+$/gm)]
  .map(([, move]) => move)
  .slice(0, -2);

async function enter(me: Player, ...lines: string[]) {
  for (const line of lines) {
    await me.page.keyboard.insertText(line);
    await me.press('Enter');
  }
}

/** Makes one of the engine's moves on a board that has a rack. */
async function make(me: Player, { tiles, exchanged }) {
  if (exchanged) {
    await me.button('Exchange').click();
    await me.page.keyboard.type(`${exchanged.join('')}\n`);
    return;
  }
  for (const tile of tiles) {
    await me.pause();
    await me.tile(tile.blank ? '?' : tile.letter).click();
    await me.square(formatCoordinates(tile)).click();
    if (!tile.blank) continue;
    await me.pause();
    await me.answer(tile.letter);
  }
  await me.press('Enter');
}

describeInBrowser('studying a game from a real board', () => {
  const { arrive } = usePage(nobody);

  test('it is entered with a slip, reviewed deeply, analysed at its costliest turn and drilled', async () => {
    const me = await arrive();
    await me.page.getByRole('link', { name: 'Keep score' }).click();
    await me.page.getByLabel('Player 1').fill('Ann');
    await me.page.getByLabel('Player 2').fill('Bob');
    expect(await me.flaws()).toEqual([]);
    await me.press('Enter');
    await me.page.getByLabel('Move of Ann').waitFor();
    const { gameId } = me;

    await enter(me, ...MOVES.slice(0, 2), 'IETSEIE K5 TIES');
    await me.sees('Ann played TIES');
    await me.button('Undo').click();
    await me.sees('Bob played THIR');
    await enter(me, ...MOVES.slice(2), '');
    expect(await me.page.getByLabel('Rack of Ann').inputValue()).toBe('I');
    await me.press('Enter');
    await me.sees('Bob won with 467.');
    expect(await me.page.locator('.scores strong').allTextContents()).toEqual(['417', '467']);

    await me.page.getByRole('link', { name: 'Review the game' }).click();
    await me.page.getByLabel('Effort').selectOption('100');
    const [started] = await Promise.all([me.page.waitForResponse(/\/reviews$/), me.button('Start').click()]);
    await me.card('Chance of winning').waitFor({ timeout: 90_000 });
    const game = (await me.client(nobody)).at(gameId);
    const { turns } = await game.read(`/reviews/${(await started.json()).id}`);
    const costliest = turns.toSorted((a, b) => b.winLost - a.winLost || b.equityLost - a.equityLost)[0];
    const mistakes = me.page.getByRole('group', { name: `Mistakes of ${['Ann', 'Bob'][costliest.seat]}` });
    await mistakes.getByRole('button').first().click();
    await me.sees(`Turn ${costliest.number} of 25`);

    await me.page.getByRole('link', { name: 'Analyse this turn' }).click();
    const { moves } = bodyOf(await nobody.post('/v1/analysis/moves', { position: costliest.position, limit: 60 }));
    const another = moves.at(-1);
    await me.card('Moves').getByRole('rowheader').first().waitFor();
    await make(me, another);
    await me
      .card('Moves')
      .getByRole('row')
      .filter({ hasText: `${another.at} ${another.word}` })
      .getByText('Yours')
      .waitFor();

    await me.page.goto(`${nobody.url()}/#/games/${gameId}/review`);
    await me.card('Chance of winning').waitFor();
    await mistakes.getByRole('button', { name: 'Make cards of the mistakes' }).click();
    await me.sees(/^Added \d+ card/);
    await me.page.getByRole('link', { name: 'Drill' }).click();
    await me.sees(/^Find the best move/);
    const sorted = (tiles: string) => Array.from(tiles).sort().join('');
    const rack = sorted(await me.rack());
    await make(me, turns.find(({ position }) => sorted(position.split(' ')[1].split('/')[0]) === rack).best);
    await me.sees(/^Right\./);
  }, 180_000);
});
