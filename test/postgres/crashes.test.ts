/** Two real servers under load, while they and PostgreSQL are killed. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Turn } from '../../src/client/api';
import { seededRandom } from '../../src/core/random';
import { Client } from '../support/api';
import { useCommand } from '../support/command';
import { cases } from '../support/effort';
import { startPostgres } from '../support/postgres.cjs';
import { connect, read, until } from '../support/streams';

const KILLS = cases(20);
/** After which kills PostgreSQL is restarted, and how. */
const RESTARTS = { [cases(4)]: 'immediate', [cases(10)]: 'fast', [cases(16)]: 'immediate' };
const SEEDS = 4;
const PAUSE_MS = 30;
const CLOCK = { initialMs: 3_600_000 };
const SETTINGS = { SCRABBLE_RATE_LIMIT: '0', SCRABBLE_MAX_CHAT_PER_MINUTE: '10000' };

const commandIn = useCommand();
const random = seededRandom(Number(process.env.TEST_SEED ?? 1));
const urls: string[] = [];
/** By seed, the turns of a game between computers, which people can repeat. */
const scripts: Turn[][] = [];
const anyUrl = () => urls[random(urls.length)];
const counts = { acknowledged: 0, busy: 0, lost: 0, resumed: 0 };

/** Sends a request to either server, again and again under one key, until it gets an answer. */
async function send(path: string, token?: string, body?: object) {
  const headers = { 'idempotency-key': randomUUID(), ...(token && { authorization: `Bearer ${token}` }) };
  const options = { method: body ? 'POST' : 'GET', body: JSON.stringify(body), headers };
  for (; ; await sleep(PAUSE_MS)) {
    const answer = await fetch(anyUrl() + path, options)
      .then((response) => response.json())
      .catch(() => undefined);
    if (!answer) counts.lost += 1;
    else if (answer.code === 'busy') counts.busy += 1;
    else if (!answer.code) return answer;
    else if (answer.code !== 'request-in-progress') throw new Error(`${path}: ${JSON.stringify(answer)}`);
  }
}

/** Follows a game from its start to its end, and resumes on either server. */
async function follow(id: string, token: string, chatCount: () => number) {
  const streams: ReturnType<typeof read>[] = [];
  const all = <Item>(itemsOf: (stream: (typeof streams)[0]) => Item[]) => streams.flatMap(itemsOf);
  const isOver = () =>
    all((stream) => stream.dataOf('update')).at(-1)?.game.status === 'finished' &&
    all((stream) => stream.chat()).length >= chatCount();
  while (!isOver()) {
    const lastId = streams.map((stream) => stream.lastId()).findLast(Boolean) ?? '1-0-0';
    const response = await connect(new Client(anyUrl, token).at(id), lastId).catch(() => undefined);
    if (response?.statusCode === 200) {
      const stream = streams[streams.push(read(response)) - 1];
      while (!stream.hasEnded && !isOver()) await sleep(PAUSE_MS);
    } else await sleep(PAUSE_MS);
    response?.destroy();
  }
  counts.resumed += streams.length - 1;
  return { turns: all((stream) => stream.turns()), chat: all((stream) => stream.chat()) };
}

const outline = ({ number, seat, type, word }: Turn) => [number, seat, type, word].join();

/** People take their turns and chat, and computers move by themselves. Then all the accounts of the game must agree. */
async function playOneGame(seats: object[], rules: object, isPassive = false) {
  const seed = random(scripts.length);
  const { game: created, token } = await send('/v1/games', undefined, {
    seats,
    rules,
    autoplay: true,
    seed,
  });
  const path = `/v1/games/${created.id}`;
  const tokens = [token];
  if (created.status === 'waiting') {
    tokens.push((await send(`${path}/join`, undefined, { name: 'Guest' })).token);
    for (const each of tokens) await send(`${path}/ready`, each, {});
  }
  const isPersons = ({ seat, type }: Turn) => created.seats[seat].kind !== 'computer' && type !== 'end-rack';
  const [moves, said]: string[][] = [[], []];
  const following = Promise.all(tokens.map((each) => follow(created.id, each, () => said.length)));
  let game = await send(path, token);
  for (; game.status === 'active'; await sleep(PAUSE_MS), game = await send(path, token)) {
    if (isPassive || game.seats[game.toMove].kind === 'computer') continue;
    const mover = tokens[game.toMove] ?? token;
    const text = `Line ${said.length}`;
    said.push(text);
    await send(`${path}/chat`, mover, { text });
    const { type, at, word, exchanged: tiles } = scripts[seed].filter(isPersons)[moves.length];
    const { turns } = await send(`${path}/${type}`, mover, { at, word, tiles });
    moves.push(outline(turns[0]));
    counts.acknowledged += 2;
  }

  const { turns } = await send(`${path}/history`, token);
  if (isPassive) expect([game.result.reason, turns.length]).toEqual(['time', 1]);
  else expect([turns.map(outline), turns.filter(isPersons).map(outline)]).toEqual([scripts[seed].map(outline), moves]);
  expect((await send(`${path}/chat?limit=100`, token)).items.map(({ text }) => text)).toEqual(said);
  for (const seen of await following) expect([seen.turns.map(outline), seen.chat]).toEqual([turns.map(outline), said]);
}

test(`after ${KILLS} kills and three restarts of PostgreSQL, nothing is lost, doubled, stuck or missed`, async () => {
  const postgres = await startPostgres();
  const logs: (() => { level: string }[])[] = [];
  const serve = async (index: number) => {
    const server = await commandIn().serve({ ...SETTINGS, SCRABBLE_DB: postgres.url });
    urls[index] = server.url;
    logs.push(server.log);
    return server;
  };
  const servers = await Promise.all([0, 1].map(serve));

  const [human, computer] = [{ kind: 'human' }, { kind: 'computer' }];
  while (scripts.length < SEEDS) {
    const { game, token } = await send('/v1/games', undefined, { seats: [computer, computer], seed: scripts.length });
    scripts.push((await send(`/v1/games/${game.id}/computer-play-all`, token, {})).turns);
  }
  const kinds = [
    ...Array(3).fill(() => playOneGame([human, { kind: 'open' }], { clock: CLOCK })),
    ...Array(3).fill(() => playOneGame([human, computer], { clock: CLOCK })),
    () => playOneGame([human, { kind: 'open' }], { clock: { initialMs: 1000 } }, true),
  ];
  let isOver = false;
  const keepPlaying = async (play: () => Promise<void>) => {
    while (!isOver) await play();
  };
  const load = Promise.all(kinds.map(keepPlaying));

  async function breakThings() {
    for (let kill = 0; kill < KILLS; kill++) {
      const goal = counts.acknowledged + 10 + random(30);
      await until(() => counts.acknowledged >= goal);
      if (RESTARTS[kill]) {
        await postgres.stop(RESTARTS[kill]);
        await postgres.start();
        const mended = counts.acknowledged + 10;
        await until(() => counts.acknowledged >= mended);
      }
      const index = random(2);
      await servers[index].stop('SIGKILL');
      servers[index] = await serve(index);
    }
    isOver = true;
  }

  await Promise.all([load, breakThings()]).finally(() => {
    isOver = true;
    postgres.remove();
  });
  expect(logs.flatMap((log) => log()).filter(({ level }) => level === 'error')).toEqual([]);
  expect(Math.min(counts.busy, counts.lost, counts.resumed)).toBeGreaterThan(0);
}, 400_000);
