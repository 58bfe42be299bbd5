import { bodyOf, Client, useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage, type Player } from '../support/page';

const nobody = useServer();

const MARKUP = '<img src=x onerror=a()>';
const PROJECTOR = { viewport: { width: 1024, height: 768 } };
/** The first player holds CAT, and draws the last tile. The second holds SEE, and can go out. */
const SHORT_GAME = { bag: 'CATSEES', rackSize: 3, rules: { bingoBonus: 0, clock: { initialMs: 600_000 } } };
const [ACROSS, DOWN] = ['H8 I8 J8', 'K8 K9 K10'];

async function direct(options: object) {
  const body = { name: '<b>Club</b> night', format: 'round-robin', game: SHORT_GAME, ...options };
  const { tournament, token } = bodyOf(await nobody.post('/v1/tournaments', body));
  const [client, path] = [new Client(nobody.url, token), `/v1/tournaments/${tournament.id}`];
  return {
    client,
    link: `/#/tournaments/${tournament.id}`,
    post: async (tail: string, body?: object) => bodyOf(await client.post(path + tail, body)),
    send: async (method: 'put' | 'patch' | 'delete', tail: string, body?: object) =>
      bodyOf(await client.request(method, path + tail).send(body)),
    read: async () => bodyOf(await client.get(path)),
  };
}

const link = (player: Player, name: string | RegExp) => player.page.getByRole('link', { name, exact: true });

async function enter(phone: Player, name: string) {
  await phone.page.getByLabel('Your name').fill(name);
  await phone.button('Enter').click();
  await phone.sees('Waiting for round 1');
}

async function getReady(...phones: Player[]) {
  await Promise.all(phones.map((phone) => phone.button('I am ready').tap()));
}

/** By finger. */
async function play(phone: Player, word: string, squares: string) {
  await phone.sees('Your turn');
  for (const [index, square] of squares.split(' ').entries()) {
    await phone.tile(word[index]).tap();
    await phone.square(square).tap();
  }
  await phone.button(/^Play \d+/).tap();
}

/** The rank, name, record and spread of each row. */
function standingsOn(player: Player) {
  return player
    .card('Standings')
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].slice(0, 4).map((cell) => cell.textContent.trim())));
}

describeInBrowser('a tournament', () => {
  const { arrive, arriveAs } = usePage(nobody);

  test('a director and four entrants on phones play two rounds, with a pause and a corrected result', async () => {
    const director = await direct({ rounds: 2, noShowMs: 600_000 });
    const names = ['North', 'Ñu', MARKUP, 'W'.repeat(24)];
    const [desk, projector, ...phones] = await Promise.all([
      arriveAs(director.client, director.link),
      arrive(`${director.link}/standings`, PROJECTOR),
      ...names.map((_, index) => arrive(director.link, { ...PHONE, colorScheme: index % 2 ? 'dark' : 'light' })),
    ]);
    for (const [index, phone] of phones.entries()) await enter(phone, names[index]);
    await projector.sees('Taking entries: 4 so far');
    const nameOf = (phone: Player) => names[phones.indexOf(phone)];
    /** Gives the phones by table, in the order of play. */
    const pair = async (round: number): Promise<Player[]> => {
      await desk.button(`Pair round ${round}`).click();
      await desk.pause();
      await desk.answer('Pair');
      await projector.sees(`Round ${round} of 2`);
      const { entrants, rounds } = await director.read();
      const ids = rounds[round - 1].pairings.flatMap((pairing) => pairing.entrants);
      return ids.map((id) => phones[entrants.findIndex((entrant) => entrant.id === id)]);
    };

    // Each phone goes to its table by itself.
    const [a, b, c, d] = await pair(1);
    await a.sees(/Say that you are ready within \d+:\d\d, or you forfeit/);
    await getReady(a);
    await a.sees('Your opponent forfeits unless they are ready in');
    expect(await a.button('Leave').count()).toBe(0);
    expect(await a.flaws()).toEqual([]);
    // A phone that falls asleep stays ready.
    await a.setHidden(true);
    await getReady(b, c, d);
    await b.sees(`${nameOf(a)} to move`);
    await a.setHidden(false);
    await a.sees('Your turn');
    await a.type('H8', 'cat');

    await desk.button('Pause the round').click();
    await Promise.all([a, d].map((phone) => phone.sees('The director has paused the game.')));
    await projector.sees('Round 1 is paused');
    const clock = a.page.locator('.scores .mine .clock');
    const stoppedAt = await clock.textContent();
    await a.sees('The director paused round 1.');
    expect(await a.button('Play').getAttribute('aria-disabled')).toBe('true');
    const [flaws] = await Promise.all([a.flaws(), a.page.waitForTimeout(1100)]);
    expect([flaws, await clock.textContent(), await a.laid()]).toEqual([[], stoppedAt, 'H8=C I8=A J8=T']);
    await desk.pause();
    await desk.button('Resume the round').click();
    await a.button('Play 10').tap();
    await play(b, 'SEE', DOWN);
    await b.sees(`In the tournament: You beat ${nameOf(a)}`);

    await play(c, 'ACT', ACROSS);
    await d.sees('played ACT');
    await d.button('Resign').tap();
    await d.pause();
    await d.answer('Resign');
    await c.sees(`You beat ${nameOf(d)} 50–0 (by resignation).`);

    await desk.button('Result of table 1').click();
    await desk.page.getByLabel(`Score of ${nameOf(a)}`).fill('400');
    await desk.page.getByLabel(`Score of ${nameOf(b)}`).fill('380');
    await desk.answer('Correct the result');
    await a.sees('The director corrected a result of round 1');
    await a.sees(`You beat ${nameOf(b)} 400–380 (corrected).`);
    expect(await a.card('Result').getByRole('heading').textContent()).toBe('The director has corrected the result.');
    const tabLines = await a.page.getByRole('tab').evaluateAll((tabs) =>
      tabs.map((tab) => {
        const range = tab.ownerDocument.createRange();
        range.selectNodeContents(tab.firstChild!);
        return range.getClientRects().length;
      }),
    );
    expect(tabLines).toEqual([1, 1, 1, 1, 1]);

    // They wait in four ways: at the result, in the review, at the tournament, and with the link opened afresh.
    await link(b, 'Review the game').tap();
    await link(c, 'Back to the tournament').tap();
    await c.sees('Waiting for round 2');
    await d.page.goto('about:blank');
    const [e, f, g, h] = await pair(2);
    await a.sees('Round 2 is paired.');
    await link(a, 'Go to your next game').tap();
    await link(b, 'Go to your table').tap();
    await d.page.goto(nobody.url() + director.link);
    await d.sees('Round 2: you play');
    expect(await d.flaws()).toEqual([]);
    await link(d, 'Go to your table').tap();
    await Promise.all(phones.map((phone) => phone.pause()));
    await getReady(e, f, g, h);
    await Promise.all([play(e, 'CAT', ACROSS), play(g, 'CAT', ACROSS)]);
    await Promise.all([play(f, 'SEE', DOWN), play(h, 'SEE', DOWN)]);

    await projector.sees('Finished after 2 rounds');
    // In round 2, CAT scores 10, SEE with CATS scores 9, and the unplayed S moves a point across.
    const spreads = new Map([a, b, c, d].map((phone, index) => [phone, [20, -20, 50, -50][index]]));
    const expected = phones
      .map((phone) => {
        const wonSecond = phone === f || phone === h;
        const wins = Number(spreads.get(phone)! > 0) + Number(wonSecond);
        return { name: nameOf(phone), wins, spread: spreads.get(phone)! + (wonSecond ? 1 : -1) };
      })
      .sort((one, other) => other.wins - one.wins || other.spread - one.spread)
      .map(({ name, wins, spread }, index) => [
        `${index + 1}`,
        name,
        `${wins}–${2 - wins}`,
        `${spread > 0 ? '+' : ''}${spread}`,
      ]);
    expect(await standingsOn(projector)).toEqual(expected);
    await projector.button('Whole cross-table').click();
    await projector.sees('400–380');
    expect(await projector.flaws()).toEqual([]);
    const winner = phones[names.indexOf(expected[0][1])];
    await link(winner, 'Back to the tournament').tap();
    await winner.sees('You finished 1st of 4');
    expect(await standingsOn(winner)).toEqual(expected.with(0, expected[0].with(1, `${expected[0][1]} you`)));
  });

  test('an entrant is told of a removal, a redone pairing, chat off, a moved seat and a forfeit', async () => {
    const director = await direct({ joinCode: 'tiles' });
    const phone = await arrive(director.link, PHONE);
    await phone.page.getByLabel('Your name').fill('Silly');
    await phone.button('Enter').click();
    await phone.sees('This tournament needs its join code. Ask the director for it.');
    await phone.page.getByLabel('Join code').fill('Tiles ');
    await enter(phone, 'Silly');
    await director.send('delete', `/entrants/${(await director.read()).entrants[0].id}`);
    await phone.sees('The director has removed the entry of Silly.');
    await phone.page.getByLabel('Join code').fill('tiles');
    await enter(phone, 'North');
    const me = (await director.read()).entrants[0].id;
    const { entrant: computer } = await director.post('/entrants', { level: 'easy' });
    await director.post('/rounds');

    // Back leaves the table, and is not sent there again.
    await phone.sees('Get ready');
    await phone.page.goBack();
    await link(phone, 'Go to your table').tap();
    await phone.sees('Get ready');
    const { entrant: late } = await director.post('/entrants', { name: 'Late' });
    await director.post('/rounds/1/redo', { pairs: [[me, late.id]] });
    await phone.sees('Round 1: you play Late');
    await phone.sees('The director paired round 1 again');
    // The phone is away while its table is deleted, and comes back to that address.
    await phone.pause();
    await link(phone, 'Go to your table').tap();
    await phone.sees('Get ready');
    const table = phone.page.url();
    await phone.page.goto('about:blank');
    await director.post('/rounds/1/redo', { pairs: [[me]] });
    await phone.page.goto(table);
    await phone.sees('You have no opponent. That is a bye, and counts as a win by 50.');
    await director.post('/rounds/1/redo', { pairs: [[me, computer.id]] });
    await phone.pause();
    await getReady(phone);
    await phone.page.getByRole('tab', { name: 'Chat' }).click();
    await director.send('patch', '', { chat: false });
    await phone.sees('Chat is off in this tournament');

    const watcher = await arriveAs(director.client, `/#/games/${phone.gameId}`, PHONE);
    await watcher.button('Pause this game').click();
    await phone.sees('No move can be made during the pause.');
    expect(await watcher.page.locator('.rack').count()).toBe(0);
    await watcher.pause();
    await watcher.button('Resume this game').click();

    const { code } = await director.post(`/entrants/${me}/code`);
    const spare = await arrive(`${director.link}/code/${code}`, PHONE);
    expect(await spare.rack()).toBe('CAT');
    await phone.sees('Your seat has moved to another device');
    await link(phone, 'To get it back, ask the director for a code.').click();
    await phone.sees('This browser no longer holds the entry of North.');
    await phone.page.getByLabel('Entry code').fill(code);
    await phone.press('Enter');
    await phone.sees('That code leads to no entry here.');
    await phone.page.getByLabel('Entry code').fill((await director.post(`/entrants/${me}/code`)).code.toLowerCase());
    await phone.press('Enter');
    await phone.sees('Your turn');

    const { pairings } = (await director.read()).rounds[0];
    await director.send('put', `/rounds/1/pairings/${pairings.find(({ game }) => game).index}/result`, { forfeit: me });
    await phone.sees('The game ended by forfeit.');
    await phone.sees('You lost to Easy 0–50 (by forfeit).');
    await link(phone, 'Back to the tournament').tap();
    await phone.button('Withdraw').tap();
    await phone.pause();
    await phone.answer('Withdraw');
    await phone.sees('You have withdrawn');
    await phone.pause();
    await phone.button('Come back').tap();
    await phone.sees('Waiting for round 2');
    await director.send('patch', '', { noShowMs: 1000 });
    await director.post('/rounds');
    await phone.sees('You and Late both forfeited');
    await phone.pause();
    await link(phone, 'Back to the tournament').tap();
    await director.send('delete', `/entrants/${me}`);
    await phone.sees('The director has withdrawn you');
  });

  test('over the board, a phone shows its table and judges words, and the projector holds a class', async () => {
    const director = await direct({ format: 'swiss', overTheBoard: true, game: { lexicon: 'spanish' } });
    const phone = await arrive(director.link, PHONE);
    await enter(phone, 'North');
    const add = async (from: number, to: number) => {
      for (let number = from; number <= to; number++) await director.post('/entrants', { name: `Pupil ${number}` });
    };
    await add(2, 24);
    await director.post('/rounds');
    await phone
      .card('Your next game')
      .getByText(/^Table \d+$/)
      .waitFor();
    await link(phone, 'Word judge').tap();
    await phone.page.getByLabel('All the words').fill('año, churro. ');
    await phone.press('Enter');
    await phone.sees(/^Acceptable$/);
    await phone.press('Enter');
    await phone.page.keyboard.type('año chuzzo\n');
    await phone.sees('2 words in spanish: AÑO, CHUZZO');
    await phone.sees('Not acceptable');
    expect(await phone.flaws()).toEqual([]);

    await link(phone, 'Back to the tournament').tap();
    await phone.sees('Round 1: you play');

    const { page } = phone;
    await page.goto(`${nobody.url()}${director.link}/standings`);
    await page.setViewportSize(PROJECTOR.viewport);
    await page.locator('.cross-table.flat').waitFor();
    for (const [rows, count] of [
      ['.cross-table tbody tr', 24],
      ['.pairings-panel li', 12],
    ] as const) {
      const { y, height } = (await page
        .locator(rows)
        .nth(count - 1)
        .boundingBox())!;
      expect(y + height).toBeLessThan(PROJECTOR.viewport.height);
    }
    await page.clock.install();
    await add(25, 30);
    await phone.sees('Page 1 of 2');
    await page.clock.runFor(10_500);
    await phone.sees('Pupil 30');
  });
});
