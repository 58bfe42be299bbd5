import { readFileSync } from 'node:fs';
import { bodyOf, useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';
import { readRows } from '../support/search';

const nobody = useServer();

const CRANE = '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15';
const [[ENDGAME]] = readRows('endgames.tsv');
const linkTo = (fields: Record<string, string>) => `/#/analysis?${new URLSearchParams(fields).toString()}`;
const hashOf = ({ page }: Player) => `/${new URL(page.url()).hash}`;
const row = (me: Player, text: string) => me.card('Moves').getByRole('row').filter({ hasText: text });
const field = (me: Player, label: string | RegExp) => me.page.getByLabel(label, { exact: true });

async function enter(me: Player, label: string | RegExp, text: string) {
  await field(me, label).fill(text);
  await me.press('Enter');
}

async function startGame(me: Player, button = 'Start the game') {
  await me.button(button).click();
  await me.page.waitForURL(/#\/games\//);
  const client = await me.client(nobody);
  return { game: await client.at(me.gameId).read(), listed: bodyOf(await client.get('/v1/games')).items };
}

describeInBrowser('the analysis board', () => {
  const { arrive, arriveAs } = usePage(nobody);

  test('a pasted line takes a move by keyboard, simulates it until Stop, and keeps a variation in the address', async () => {
    const me = await arrive();
    await me.page.getByRole('link', { name: 'Analysis board' }).click();
    await enter(me, 'Paste a CGP line', `${CRANE} ZZ/ 0/20 0`);
    await me.sees('"Z" too many');
    await enter(me, 'Paste a CGP line', `${CRANE} AGIOTUV/ 0/20 0`);
    await enter(me, 'Rack of Player 1', 'agiotuwx');
    await me.sees('That is 8 tiles, but the rack holds 7.');
    await enter(me, 'Rack of Player 1', 'agiotuw');
    await me.tile('W').waitFor();
    await me.sees('88 unseen tiles');
    await enter(me, /^The last play/, '8d crane');
    await me.card('What was kept').getByText('Likeliest leaves').waitFor();

    await me.square('F6').click();
    await me.press('Space');
    await me.page.keyboard.type('guat');
    await me.press('Enter');
    await me.sees(/^GUAT is not in the word list/);
    await me.press('Backspace', 'Backspace');
    await me.page.keyboard.type('oat');
    await me.press('Enter');
    await row(me, 'F6 GOAT').getByText('Yours · keeps AIUW').waitFor();

    // Each round is made to look unfinished, and all after the first to last until they are hung up on.
    let rounds = 0;
    await me.page.route('**/simulation', async (route) => {
      const postData = { ...route.request().postDataJSON(), samples: 20, timeMs: 30_000 };
      if (++rounds === 1) await route.continue({ postData });
    });
    await me.button('Simulate').click();
    await me.sees('Searching… 20 trials.');
    await me.page.getByRole('progressbar').waitFor();
    const hungUp = me.page.waitForEvent('requestfailed');
    await me.pause();
    await me.button('Stop').click();
    expect((await hungUp).url()).toMatch(/simulation$/);
    await me.sees('Stopped. 20 trials.');
    expect([rounds, await row(me, 'F6 GOAT').textContent()]).toEqual([2, expect.stringMatching(/\d%$/)]);
    expect(await me.flaws()).toEqual([]);

    await me.square('F10').focus();
    await me.press('Enter');
    await me.sees('Player 2 to move.');
    await me.sees('What GOAT kept');
    const rack = await me.rack();
    const friend = await arrive(hashOf(me), PHONE);
    await friend.sees('Player 1: 9');
    expect([rack.length, await friend.rack()]).toEqual([7, rack]);
    await me.page.goBack();
    await me.sees('Stopped. 20 trials.');
    await friend.button('Step back').tap();
    await friend.page.reload();
    await row(friend, 'F6 GOAT').waitFor();
    await friend.button('Step forward').tap();
    await friend.sees('Player 2 to move.');
    expect(await friend.rack()).toBe(rack);
  });

  test("an endgame is solved beside one's own pass, and its line is followed to the end", async () => {
    const { spread, line, candidates } = bodyOf(
      await nobody.post('/v1/analysis/endgame', { position: ENDGAME, moves: [{}] }),
    );
    const me = await arrive(linkTo({ position: ENDGAME, move: '-' }));
    await row(me, 'Pass').waitFor();
    await me.button('Solve the endgame').click();
    await me.sees(`Done. With best play, Player 1 wins by ${393 - 405 + spread}:`);
    expect(Number(await row(me, 'Pass').getByRole('cell').last().textContent())).toBe(candidates[0].spread);
    await me.card('Moves').getByRole('rowheader').getByRole('button').first().click();
    await me.button(/^Play \d/).click();
    await me.button('Step forward').focus();
    await me.press(...line.map(() => 'ArrowRight'));
    await me.sees('Game over.');
  });

  test('a phony that a challenge rule allows is marked, and one that was on the board is not', async () => {
    const position = `${CRANE.replace('CRANE', 'CRANZ')} AGIOTUW/ 0/20 0 cr double;`;
    const me = await arrive(`${linkTo({ position, move: 'F6 GUAT' })}&move=F6+GOAT`);
    await row(me, 'F6 GUAT').getByText('GUAT is not in the word list.').click();
    await me.sees(/^GUAT is not in the word list\. It scores \d+ if nobody challenges\./);
    expect(await row(me, 'F6 GOAT').textContent()).not.toContain('word list');
  });

  test('a Spanish position is set up on a phone, and handed to a class', async () => {
    const me = await arrive('/#/analysis', PHONE);
    await field(me, 'Word list').selectOption('spanish');
    await me.button('Ñ').waitFor();
    await me.type('G8', 'ch?i');
    await me.button('C').tap();
    await me.page.reload();
    await me.button('O').tap();
    await field(me, "Mover's rack").fill('a[ll]eñ[rr]os');
    await field(me, "Opponent's score").fill('18');
    expect(await me.flaws()).toEqual([]);
    await me.button('Analyse').tap();
    await me.card('Moves').getByRole('rowheader').first().waitFor();
    expect(decodeURIComponent(hashOf(me))).toContain('/6[CH]iCO5/15/15/15/15/15/15/15+A[LL]EÑ[RR]OS/+0/18+0+');

    await me.button('Play on from here').tap();
    await field(me, 'Who plays').selectOption('class');
    await field(me, "The computer's level").selectOption('easy');
    const pupil = await arrive(`/${new URL(await field(me, 'Link for the class').inputValue()).hash}`, PHONE);
    await field(pupil, 'Your name').fill('Inés');
    expect([await pupil.card('Moves').count(), await pupil.flaws()]).toEqual([0, []]);
    const { game, listed } = await startGame(pupil);
    expect(listed).toHaveLength(1);
    expect(game).toMatchObject({
      lexicon: 'spanish',
      toMove: 0,
      seats: [
        { name: 'Inés', rack: ['A', 'LL', 'E', 'Ñ', 'RR', 'O', 'S'] },
        { level: 'easy', score: 18, rack: null },
      ],
    });
  });

  test("a game's turn is forked by its owner, and gives a stranger only the position", async () => {
    const source = await nobody.load(readFileSync('test/data/club-night.gcg', 'utf8'));
    const { position } = (await source.read('/review')).turns[1];
    const link = linkTo({ position, game: source.id, turn: '2', move: '1A QUA' });
    const [owner, stranger] = [await arriveAs(source.client, link), await arrive(link, PHONE)];
    await stranger.sees('Away to move.');
    await stranger.sees('What CRANE kept');
    await stranger.sees(/^1A QUA: /);
    expect(await stranger.flaws()).toEqual([]);

    await owner.button('Play on from here').click();
    expect((await startGame(owner)).game).toMatchObject({
      toMove: 1,
      lastPlay: { word: 'CRANE' },
      seats: [{ kind: 'computer' }, { mine: true, rack: [...'AIIOQUV'] }],
    });
    await stranger.button('Play on from here').tap();
    await field(stranger, 'Who plays').selectOption('others');
    const { game } = await startGame(stranger, 'Open the table');
    expect(game).toMatchObject({ status: 'waiting', lastPlay: null, seats: [{ kind: 'open' }, { kind: 'open' }] });
  });
});
