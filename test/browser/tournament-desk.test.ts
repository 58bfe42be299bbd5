import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { bodyOf, Client, expectProblem, useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();
const MARKUP = '<img src=x onerror=alert(1)>';
const LONG_NAME = 'W'.repeat(40);

describeInBrowser("the director's desk", () => {
  const { arrive, arriveAs } = usePage(nobody);

  const field = (me: Player, label: string) => me.page.getByLabel(label, { exact: true }).locator('visible=true');
  const openTab = (me: Player, name: string) => me.page.getByRole('tab', { name }).click();
  const focused = (me: Player) => me.page.locator(':focus').getAttribute('aria-label');
  const scoreField = (me: Player, name: string) => field(me, `Score of ${name}`);

  async function answer(me: Player, verb: string) {
    await me.answer(verb);
    await me.page.getByRole('dialog').waitFor({ state: 'hidden' });
    await me.pause();
  }

  /** A tournament, as its director's program sees it. */
  function handleOf(director: Client, id: string) {
    const path = `/v1/tournaments/${id}`;
    const read = async () => bodyOf(await director.get(path));
    return {
      path,
      read,
      post: async (tail: string, body?: object) => bodyOf(await director.post(path + tail, body)),
      putResult: (round: number, index: number, body: object) =>
        director.request('put', `${path}/rounds/${round}/pairings/${index}/result`).send(body),
      async pairings(round: number) {
        const { entrants, rounds } = await read();
        const nameOf = (id: string) => entrants.find((entrant: { id: string }) => entrant.id === id).name;
        return rounds[round - 1].pairings.map((each: { entrants: string[] }) => ({
          ...each,
          names: each.entrants.map(nameOf),
        }));
      },
    };
  }

  async function direct(options: object, names: string[]) {
    const { tournament, token } = bodyOf(
      await nobody.post('/v1/tournaments', { name: 'Cup', format: 'swiss', ...options }),
    );
    const director = new Client(nobody.url, token);
    const cup = handleOf(director, tournament.id);
    for (const name of names) await cup.post('/entrants', { name });
    return { ...cup, open: (device?: object) => arriveAs(director, `/#/tournaments/${tournament.id}`, device) };
  }

  test('runs an event over the board, from the form to the end', async () => {
    const me = await arrive();
    await me.page.getByRole('link', { name: 'Tournaments' }).click();
    await me.button('Make the tournament').click();
    await me.sees('Give the tournament a name.');
    await me.page.getByRole('radio', { name: /^Over the board/ }).check();
    await field(me, 'Name').fill(MARKUP);
    await me.press('Enter');
    await me.sees('A round needs at least 2 entrants.');
    await me.sees('Only this browser can open this desk');
    const cup = handleOf(await me.client(nobody), me.page.url().split('/').at(-1)!);

    const list = me.page.getByLabel('Names, one to a line');
    await list.fill(`1. Zed\n\n2\tÑu\tRojo\n${MARKUP}\n=1+1\nzed\n${LONG_NAME}W\n${LONG_NAME}\n`);
    await me.button('Add 7 people').click();
    await me.sees(/2 names not added. "zed" is in already.*is too long/);
    expect(await list.inputValue()).toBe(`zed\n${LONG_NAME}W`);
    await field(me, 'Your name, to play too').fill('Director');
    await me.press('Enter');
    await me.sees('Waiting for round 1');
    await me.button('Pair round 1').click();
    await answer(me, 'Pair');
    await me.sees('Round 1: you play');

    const [first, second, third] = await cup.pairings(1);
    await scoreField(me, first.names[0]).focus();
    await me.page.keyboard.type('412\n388\n350\n41\n');
    await me.sees('41 is very low.');
    await me.sees('Round 1 still needs 2 results: tables 2, 3.');
    expect(await me.flaws()).toEqual([]);
    await me.page.keyboard.type('0\n');
    expect(await focused(me)).toBe(`Score of ${third.names[0]}`);
    await me.page.keyboard.type('33');
    await me.page.getByRole('link', { name: 'Print pairings' }).click();
    await me.page.getByRole('link', { name: 'Back to the desk' }).click();
    expect(await scoreField(me, third.names[0]).inputValue()).toBe('33');
    await scoreField(me, third.names[0]).press('Escape');
    await me.button('Forfeit at table 3').click();
    await field(me, 'Ruling').selectOption('Both forfeit');
    await answer(me, 'Declare the forfeit');
    await me.sees('Round 1 has all its results.');
    expect(await cup.pairings(1)).toMatchObject([{ scores: [412, 388] }, { scores: [350, 410] }, { wins: [0, 0] }]);

    await me.button('Pair round 2').click();
    await answer(me, 'Pair');
    await me.sees('Round 2 still needs 3 results');
    await me.button('Redo pairings').click();
    await field(me, 'Goes first').selectOption(first.names[1]);
    await field(me, 'Opponent').selectOption(first.names[0]);
    await answer(me, 'Redo');
    expect(await cup.pairings(2)).toContainEqual(expect.objectContaining({ names: first.names.toReversed() }));
    for (const table of [3, 1, 2]) {
      if (table === 3) await field(me, 'Find a table or a name').focus();
      await me.page.keyboard.type(`${table}\n40${table}\n300\n`, { delay: 5 });
    }
    await me.sees('Round 2 has all its results.');
    expect(await cup.pairings(2)).toMatchObject([401, 402, 403].map((score) => ({ scores: [score, 300] })));

    await field(me, 'Round').selectOption('1');
    await scoreField(me, second.names[1]).fill('310');
    await me.press('Enter');
    await me.sees('This replaces 350–410.');
    await me.press('Enter');
    await me.sees(/^corrected$/);
    await openTab(me, 'Settings');
    await me.button('End early').click();
    await answer(me, 'End');
    await me.sees('Finished after 2 rounds');
    expect((await cup.pairings(1))[1]).toMatchObject({ scores: [350, 310], corrected: true });

    await me.button('See who won').click();
    const [download] = await Promise.all([
      me.page.waitForEvent('download'),
      me.page.getByRole('link', { name: /CSV/ }).click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/standings\.csv$/);
    await me.page.getByRole('link', { name: 'Print pairings' }).click();
    const names = me.page.getByRole('table', { name: 'Pairings by name' }).locator('tbody td:first-child');
    await names.first().waitFor();
    expect(await names.allTextContents()).toEqual([MARKUP, '=1+1', 'Director', 'Ñu Rojo', LONG_NAME, 'Zed']);
    expect(await me.flaws()).toEqual([]);
    await me.page.emulateMedia({ media: 'print' });
    expect(await me.page.locator('a:visible, button:visible, select:visible, main img').count()).toBe(0);
  });

  test('keeps what is being typed with its pairing, whatever another device does', async () => {
    const cup = await direct({ overTheBoard: true, autoPair: true, rounds: 2 }, ['A', 'B', 'C', LONG_NAME]);
    await cup.post('/rounds');
    const me = await cup.open({ ...PHONE, colorScheme: 'dark' });
    const [first, second] = await cup.pairings(1);
    const typed = scoreField(me, second.names[0]);
    await typed.fill('39');
    const place = await typed.boundingBox();
    await cup.post('/entrants', { name: 'Late' });
    await cup.putResult(1, 0, { forfeit: first.entrants[0] });
    await cup.putResult(1, 1, { scores: [400, 300] });
    await me.button('Show round 2').waitFor();
    expect(await typed.boundingBox()).toEqual(place);
    await me.page.keyboard.type('5\n380\n');
    await me.sees('This replaces 400–300.');
    expect(await me.flaws()).toEqual([]);
    await me.press('Enter');
    await me.sees(/^corrected$/);
    expect((await cup.pairings(1))[1].scores).toEqual([395, 380]);

    const [{ entrants }] = await cup.pairings(2);
    await cup.post('/rounds/2/redo', { pairs: [entrants.toReversed()] });
    expectProblem(await cup.putResult(2, 0, { scores: [400, 300], entrants }), 404, 'not-found');
    expect((await cup.pairings(2))[0].scores).toBeNull();
  });

  test('online, hands out codes, pauses, rules and changes the settings', async () => {
    const cup = await direct({}, ['North']);
    const me = await cup.open(PHONE);
    await me.button('Add a computer').click();
    await me.sees('2 entrants');
    expect(await me.flaws()).toEqual([]);
    await me.page.getByRole('link', { name: 'Print their codes' }).click();
    await me.button('Make 1 code').click();
    const code = await me.page.locator('.slips code').textContent();
    await me.page.getByRole('link', { name: 'Back to the desk' }).click();
    await me.button('Code for North').click();
    await me.sees(code!);
    await me.press('Escape');
    const north = new Client(nobody.url, bodyOf(await nobody.post(`${cup.path}/entrants`, { code })).token);

    await me.button('Pair round 1').click();
    await answer(me, 'Pair');
    await me.sees('not ready');
    const [{ game, names }] = await cup.pairings(1);
    await north.at(game).act('ready');
    await me.sees(/^playing$/);
    await me.button('Pause the round').click();
    await me.sees(/^paused$/);
    await me.button('Resume table 1').click();
    await me.sees(/^playing$/);
    await me.button('Result of table 1').click();
    await scoreField(me, 'North').fill('90');
    await scoreField(me, 'Beginner').fill('20');
    expect(await me.flaws()).toEqual([]);
    await answer(me, 'End the game');
    expect((await north.at(game).read()).result).toMatchObject({
      reason: 'adjudication',
      winners: [names.indexOf('North')],
    });

    await openTab(me, 'Settings');
    await field(me, 'Chat in the games').uncheck();
    await field(me, 'Rounds').fill('0');
    await me.press('Enter');
    await me.sees(/^The number of rounds must/);
    await field(me, 'Rounds').fill('3');
    await me.press('Enter');
    await me.sees('Round 1 of 3');
    expect(await cup.read()).toMatchObject({ chat: false, roundCount: 3, needsJoinCode: false });
    await openTab(me, 'Entrants');
    await me.button('Withdraw North').click();
    await answer(me, 'Withdraw');
    await me.button('Bring back North').click();
    await answer(me, 'Bring back');
    await me.button('Withdraw North').waitFor();

    await me.page.getByText('Enter a bot').click();
    expect(await field(me, 'Command for a bot').inputValue()).toBe(
      `scrabble-server bot --tournament "${me.page.url()}" --name NAME`,
    );
    await openTab(me, 'Standings');
    const [download] = await Promise.all([
      me.page.waitForEvent('download'),
      me.page.getByRole('link', { name: /ZIP/ }).click(),
    ]);
    expect(Object.keys(unzipSync(readFileSync(await download.path())))).toEqual([
      expect.stringMatching(/North.*\.gcg$/),
    ]);

    // The desk follows a round that it did not pair, and a ruling that is being typed stays with its own game.
    await openTab(me, 'Games');
    await me.button('Redo pairings').click({ force: true });
    await me.sees('Only the newest round can be redone');
    await me.button('Result of table 1').click();
    await scoreField(me, 'North').fill('95');
    await cup.post('/rounds');
    await me.page.getByLabel('Games of round 2').waitFor();
    await answer(me, 'Correct the result');
    expect((await cup.pairings(1))[0].scores[names.indexOf('North')]).toBe(95);

    await cup.post('/entrants', { name: 'Late' });
    await me.sees('Redo pairings to seat 1 latecomer.');
    await me.button('Redo pairings').click();
    expect(await me.page.getByRole('radio', { name: /^Seat late entrants/ }).isChecked()).toBe(true);
    await answer(me, 'Redo');
    await me.sees('Late has a bye');
    const { entrants } = await cup.read();
    await cup.post('/rounds/2/redo', { pairs: [[entrants[0].id, entrants[1].id]] });
    await me.button('Redo pairings').click();
    await me.page.getByRole('radio', { name: /^Pair everyone again/ }).check();
    await answer(me, 'Redo');
    // North and the computer have met, and the Swiss avoids that.
    expect((await cup.pairings(2)).find(({ game }: { game: string | null }) => game).names).toContain('Late');
  });

  test('deletes a tournament, and tells whoever is looking at it', async () => {
    const cup = await direct({}, []);
    const me = await cup.open();
    const visitor = await arrive(`/${new URL(me.page.url()).hash}`);
    await visitor.sees('Cup');
    await openTab(me, 'Settings');
    await me.button('Delete the tournament').click();
    await me.answer('Delete');
    await me.sees('Those that you direct or enter are kept here.');
    await visitor.sees('There is no such tournament.');
    expect(await me.flaws()).toEqual([]);
  });
});
