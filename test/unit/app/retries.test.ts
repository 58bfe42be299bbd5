/** Races of one key. Two apps on one database stand for two servers. */
import type { Command, Update } from '../../../src/app/games/command';
import { PLAYER_RECEIPT, STEPWISE_UPDATE_RECEIPT, UPDATE_RECEIPT } from '../../../src/app/retries/receipts';
import { RequestKey } from '../../../src/app/retries/request-key';
import { DAY_MS, MINUTE_MS } from '../../../src/util/durations';
import { TestApp } from '../../support/app';

const KEY = 'one-key-for-both-requests';

function keyedRequest(caller?: Command['player'], text = KEY) {
  const key = new RequestKey(caller, text);
  return { caller, key, fingerprint: key.fingerprint('/route', '') };
}

async function send(app: TestApp, me: Command, work: (command: Command) => Promise<Update>, format = UPDATE_RECEIPT) {
  const { result } = await app.services.retries.once(keyedRequest(me.player), format, (record) =>
    work({ ...me, record }),
  );
  return { version: result.game.version, turns: result.turns.map(({ event }) => event.type) };
}

const computerMove = (app: TestApp, me: Command) =>
  send(app, me, (command) => app.services.moves.computerMove(command), STEPWISE_UPDATE_RECEIPT);

async function twoServers() {
  const first = await TestApp.start();
  return [first, await TestApp.start({}, first.database)];
}

/** The computer will challenge, and then search for its move. */
async function afterPhony(app: TestApp) {
  const me = await app.create({ seed: 8, level: 'greedy', rules: { invalidWord: 'challenge' } });
  await app.services.moves.play(me, { at: '8H', word: 'XAT' });
  return me;
}

test.each([
  ['could have passed again', 'human'],
  ['is refused because of the winner', 'human-vs-computer'],
] as const)("a request that loses the race, and %s, gets the winner's answer", async (_, mode) => {
  const [winner, loser] = await twoServers();
  const me = await winner.create({ mode });
  let won: unknown;
  const lost = await send(loser, me, async (command) => {
    won = await send(winner, me, (same) => winner.services.moves.pass(same));
    return loser.services.moves.pass(command);
  });
  expect([lost, await winner.history(me)]).toEqual([won, ['0 pass']]);
});

test('a repeat on the same server is told to wait, and then gets every step', async () => {
  const app = await TestApp.start();
  const me = await afterPhony(app);
  let meanwhile: unknown;
  app.beforeSearch = async () => void (meanwhile = await computerMove(app, me).catch((error) => error.code));
  const first = await computerMove(app, me);
  expect([meanwhile, first.turns.length, await computerMove(app, me)]).toEqual(['request-in-progress', 2, first]);
});

test('a repeat on another server ends the first request at its last step, and both answer alike', async () => {
  const [app, other] = await twoServers();
  const me = await afterPhony(app);
  let meanwhile: unknown;
  app.beforeSearch = async () => void (meanwhile = await computerMove(other, me));
  const first = await computerMove(app, me);
  expect([first.turns.length, meanwhile, (await app.game(me)).version]).toEqual([1, first, first.version]);
});

test('a crash between two steps leaves a key that answers with the first step', async () => {
  const app = await TestApp.start();
  const me = await afterPhony(app);
  await new Promise<void>((searching) => {
    app.beforeSearch = () => new Promise(() => searching());
    void computerMove(app, me);
  });
  await app.crashAndRestart();
  expect([(await computerMove(app, me)).turns.length, (await app.game(me)).version]).toEqual([1, 3]);
});

test("an answer that ends on another's move is repeated with that move", async () => {
  const app = await TestApp.start();
  const me = await afterPhony(app);
  app.beforeSearch = async () => void (await app.services.moves.shuffle(me));
  const first = await computerMove(app, me);
  expect([first.version, await computerMove(app, me)]).toEqual([4, first]);
});

test('keys are kept for a day, and then deleted in steps', async () => {
  const app = await TestApp.start();
  const { retries, players } = app.services;
  const use = (text: string) =>
    retries.once(keyedRequest(undefined, text), PLAYER_RECEIPT, (record) => players.create('Me', record));
  const old = Array.from({ length: 250 }, (_, index) => `${KEY}-${index}`);
  const countKept = async (texts: string[]) =>
    (await Promise.all(texts.map((text) => retries.isUsed(new RequestKey(undefined, text))))).filter(Boolean).length;
  for (const text of old) await use(text);
  app.time.jump(DAY_MS);
  await use(KEY);
  await app.time.advance(0);
  expect(await countKept(old)).toBe(250);
  app.time.jump(MINUTE_MS);
  await app.time.advance(0);
  expect(await countKept(old)).toBe(50);
  await app.time.advance(100);
  expect([await countKept(old), await countKept([KEY]), app.errors]).toEqual([0, 1, []]);
});
