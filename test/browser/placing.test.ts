import { useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();

describeInBrowser('placing tiles', () => {
  const { sitAt } = usePage(nobody);

  async function deal(tiles = 'CATSDOG', device = {}, options = {}) {
    const game = await nobody.create({ mode: 'human', bag: `${tiles}EEIIRRNNLLUU`, ...options });
    return { game, me: await sitAt(game, device) };
  }

  const tapInTurn = async (me: Player, steps: string, how: 'click' | 'tap' = 'click') => {
    for (const step of steps.split(' ')) await (step.length === 1 ? me.tile(step) : me.square(step))[how]();
  };
  const dragEach = async (me: Player, how: 'dragByMouse' | 'dragByFinger') => {
    for (const [tile, square] of ['TJ8', 'CH8', 'AI9'].map((step) => [step[0], step.slice(1)])) {
      await me[how](me.tile(tile), me.square(square));
    }
    await me[how](me.square('I9'), me.square('I8'));
  };

  test.each<[string, object, (me: Player) => Promise<unknown>]>([
    ['dragging with a mouse', {}, (me) => dragEach(me, 'dragByMouse')],
    ['dragging with a finger', PHONE, (me) => dragEach(me, 'dragByFinger')],
    ['clicking a tile and then a square, in any order', {}, (me) => tapInTurn(me, 'T J8 C H8 A I8')],
    ['tapping a tile and then a square', PHONE, (me) => tapInTurn(me, 'A I8 T J8 C H8', 'tap')],
    ['tapping a square and then the tiles', PHONE, (me) => tapInTurn(me, 'H8 C A T', 'tap')],
    ['clicking a square and typing', {}, (me) => me.type('H8', 'cat')],
  ])('by %s', async (_, device, place) => {
    const { game, me } = await deal('CATSDOG', device);
    await place(me);
    expect([await me.laid(), await me.rack()]).toEqual(['H8=C I8=A J8=T', '...SDOG']);
    await me.sees('CAT 10');
    await me.button('Play 10').click();
    await me.sees('Player played CAT at 8H for 10.');
    expect([await me.rack(), await me.page.locator('.tile.last').allTextContents()]).toEqual([
      'SDOGEEI',
      ['C3', 'A1', 'T1'],
    ]);
    expect((await game.read()).lastPlay).toMatchObject({ at: '8H', word: 'CAT' });
  });

  test('by the keyboard alone, from the top of the page', async () => {
    const { game, me } = await deal();
    await me.press('Tab', 'Tab', 'ArrowUp', 'Space', 'Space', 'd', 'o', 't', 'Backspace', 'g');
    expect(await me.laid()).toBe('H7=D H8=O H9=G');
    await me.press('Enter');
    await me.sees('played DOG at H7');
    await me.press('Tab', 'Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowRight');
    expect(await me.rack()).toBe('ATCSEEI');
    // The arrow was left below the word, and has been cleared. So this picks the S up, and the board's Enter lays it.
    await me.press('Enter', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Enter');
    expect(await me.square('H10').locator('.spoken').textContent()).toBe('H10, S, 1 point, being placed');
    await me.press('Enter');
    await me.page.getByRole('log').getByText('Player played DOGS at H7 for 6.').waitFor({ state: 'attached' });
    expect((await game.read()).seats[0].score).toBe(16);
  });

  test('a blank takes its letter from a chooser, or stands in for a typed letter', async () => {
    const { game, me } = await deal('C??TDOG');
    await tapInTurn(me, '? I8');
    await me.press('Escape');
    expect(await me.laid()).toBe('');
    await tapInTurn(me, '? I8');
    await me.answer('A');
    await me.type('H8', 'cts');
    expect(await me.laid()).toBe('H8=C I8=a J8=T K8=s');
    await me.press('Backspace', '?', 's', 'Enter');
    await me.sees('played CaTs at 8H for 8');
    expect((await game.read()).board[7].slice(7, 11)).toEqual(['C', 'a', 'T', 's']);
    expect(await me.square('I8').locator('.spoken').textContent()).toBe('I8, blank as A, last play');
  });

  test('after Recall or a hint by mouse, the keys still go to the board', async () => {
    const { me } = await deal();
    await me.type('H8', 'dog');
    await me.button('Recall').click();
    await me.page.locator('[role=gridcell]:focus').waitFor();
    await me.press('c');
    expect(await me.laid()).toBe('K8=C');
    await me.button('Hint').click();
    await me.answer(/ for \d+$/);
    await me.page.locator('[role=gridcell]:focus').waitFor();
    await me.press('Enter');
    await me.sees('Player played');
  });

  test('two keys make one Spanish tile', async () => {
    const { me } = await deal('[CH]COPE[RR]O', {}, { lexicon: 'spanish', bag: '[CH]COPE[RR]O' });
    await me.type('H8', 'chorro');
    expect(await me.laid()).toBe('H8=CH I8=O J8=RR K8=O');
    const { me: other } = await deal('', {}, { lexicon: 'spanish', bag: '??OOPES' });
    await other.type('H8', '?chorro');
    expect(await other.laid()).toBe('H8=ch I8=O J8=rr K8=O');
  });

  test('a refused play says why, and its tiles stay until they are recalled', async () => {
    const { me } = await deal();
    await me.type('H8', 'dcats');
    await me.button('Play').click();
    expect(await me.page.locator('.verdict.problem').textContent()).toMatch(/DCATS/);
    expect(await me.laid()).toBe('H8=D I8=C J8=A K8=T L8=S');
    await me.square('H8').click();
    await me.sees(/start square/);
    await me.dragByMouse(me.square('L8'), me.tile('G'));
    expect([await me.laid(), await me.rack()]).toEqual(['I8=C J8=A K8=T', '...DOGS']);
    await me.button('Recall').click();
    expect([await me.laid(), await me.rack()]).toEqual(['', 'CATDOGS']);
  });

  test('the rack is reordered by dragging, and shuffled', async () => {
    const { me } = await deal('ABCDEFGHIJKL', {}, { rackSize: 12 });
    await me.dragByMouse(me.tile('L'), me.tile('A'));
    expect(await me.rack()).toBe('LABCDEFGHIJK');
    await me.button('Shuffle the rack').click();
    const shuffled = await me.rack();
    expect([shuffled === 'LABCDEFGHIJK', [...shuffled].sort().join('')]).toEqual([false, 'ABCDEFGHIJKL']);
  });

  test('exchange, pass, shuffle the bag, look a word up, and resign', async () => {
    const { game, me } = await deal();
    await me.button('Exchange').click();
    for (const tile of [/^C,/, /^G,/, 'Exchange 2 tiles']) await me.answer(tile);
    await me.sees('Player exchanged 2 tiles.');
    expect(await me.rack()).toBe('ATSDOEE');
    await me.button('Pass').click();
    await me.answer('Pass');
    await me.sees('Player passed.');
    await me.button('Shuffle the bag').click();
    await me.sees('The bag has been shuffled.');
    await me.page.getByRole('tab', { name: 'Tiles' }).click();
    expect(await me.page.locator('.unseen li').count()).toBe(7);
    await me.press('ArrowRight', 'Tab', 'q', 'i', 'Enter');
    await me.sees('QI is a word');
    await me.button('Resign').click();
    await me.answer('Cancel');
    expect((await game.read()).status).toBe('active');
    await me.button('Resign').click();
    await me.answer('Resign');
    await me.sees('The game ended by resignation.');
  });
});
