/** Whatever is sent to any route, the answer is one that the contract describes, and never a failure. */
import fc from 'fast-check';
import { useServer, type Client, type Handle } from '../support/api';
import { pairedClub } from '../support/club';
import { breachByBody, contract } from '../support/contract';
import { readData } from '../support/files';
import { invite, PASSWORD, signUp, tableOf } from '../support/people';
import { oddPathPart, requestsFor } from '../support/requests';

const RUNS = Number(process.env.FUZZ_RUNS ?? 100);
const MISTAKE = '#player1 a A\n#player2 b B\n>a: AAENOTX 8G AT +4 4\n';
const nobody = useServer({
  SCRABBLE_RATE_LIMIT: '1000000000',
  SCRABBLE_TRUST_PROXY: '1',
  SCRABBLE_MAX_SEARCH_MS: '20',
  SCRABBLE_MAX_THINK_MS: '2',
});

async function gamesOfEveryKind(template: string): Promise<Handle[]> {
  const [human, open, computer] = ['human', 'open', 'computer'].map((kind) => ({ kind }));
  const challengeable = await nobody.table(2, { seed: 8, rules: { preset: 'tournament', clock: { initialMs: 1e6 } } });
  await challengeable[0].act('play', { at: '8H', word: 'XAT' });
  const finished = await nobody.create({ mode: 'computer', level: 'greedy', bag: 'RETAINSDOG?QUILTEA' });
  await finished.act('computer-play-all');
  const options = [
    { seed: 8 },
    { seed: 8, seats: [human, human, human], rules: { invalidWord: 'forfeit' } },
    { seed: 2, seats: [computer, computer], bag: 'ATNOAXE'.repeat(3) },
    { seed: 3, variant: 'strip' },
    { seed: 4, lexicon: 'spanish', rules: { invalidWord: 'allow' } },
  ];
  const others = await Promise.all(options.map((each) => nobody.create(each)));
  const [waiting, manual] = [
    await nobody.create({ seed: 8, seats: [human, open, open, open] }),
    await nobody.create({ manual: true }),
  ];
  await manual.act('pass');
  const games = [...challengeable, finished, ...others, await nobody.load(readData('club-night.gcg')), waiting, manual];
  if (/games.*(pause|resume)$/.test(template))
    return [...games, ...Array(games.length).fill((await pairedClub(nobody)).table)];
  // Few games suit these actions, so one that does is given more of the tries.
  const suited = { leave: waiting, play: manual, exchange: manual, undo: manual, finish: manual }[
    template.split('/').pop()!
  ];
  return suited ? [...games, ...Array(games.length).fill(suited)] : games;
}

/** The routes that use up an account, a token or an invitation, or need one. */
const needsAccount = (template: string) => /^\/v1\/(accounts|tokens|players\/)|(decline|rematch)$/.test(template);

async function gameOfNewAccount(template: string, host: Awaited<ReturnType<typeof signUp>>) {
  const account = await signUp(nobody);
  if (template.endsWith('decline')) return { account, game: account.at((await invite(host, account)).id) };
  if (!template.endsWith('rematch')) return { account, game: account.at('none') };
  const [, game] = await tableOf(host, account, { rated: true });
  await game.act('resign');
  return { account, game };
}

/** One of the caller's cards of that kind, which is made if they have none. */
async function cardOf(caller: Client, kind: string) {
  const find = async () => (await caller.get(`/v1/cards?kind=${kind}&limit=1`)).body.items?.[0]?.id;
  const known = await find();
  if (known || !caller.token) return known ?? 'none';
  const source = kind === 'position' ? { game: (await caller.load(MISTAKE)).id, seat: 0 } : { search: 'pattern=TAX' };
  await caller.post('/v1/cards', source);
  return (await find()) ?? 'none';
}

/** The fields of a request about cards exclude each other, so random ones would seldom get past that check. */
function oneAlternativeOf(body: string, kind: string, gameId?: string) {
  try {
    const { game, seat, lexicon, search = 'pattern=Q?', move, words, giveUp = true } = JSON.parse(body);
    if (gameId) return JSON.stringify(game ? { game: gameId, seat } : { lexicon, search });
    return JSON.stringify((kind === 'position' ? move && { move } : words && { words }) ?? { giveUp });
  } catch {
    return body;
  }
}

/** A tournament that suits the route. */
async function clubFor(method: string, template: string) {
  const event = await pairedClub(nobody, { overTheBoard: method === 'delete' && template.endsWith('{id}') });
  if (template.endsWith('rounds')) await event.result(1, 0, { scores: [1, 0] });
  return event;
}

/** Its version and its chat. */
async function snapshotOf(game: Handle) {
  const [{ body }, chat] = [await game.get(), await game.get('/chat?limit=100')];
  return `${body.version} ${chat.body.items?.length}`;
}

/** Why a body that was accepted should not have been, if the contract says so. */
function breachIn(method: string, template: string, body: string | Buffer | undefined) {
  if (!contract.paths[template][method].requestBody?.content['application/json']) return undefined;
  return breachByBody(method, template, JSON.parse(String(body ?? '').trim() || '{}'));
}

const operations = Object.entries<object>(contract.paths).flatMap(([template, methods]) =>
  Object.entries(methods).map(([method, operation]) => [method, template, operation] as const),
);
const choices = fc.record({
  game: fc.nat(),
  caller: fc.nat(7),
  part: fc.option(oddPathPart, { freq: 2 }),
  odds: fc.nat(7),
});

test.each(operations)(
  '%s %s',
  async (method, template, operation) => {
    const statuses: number[] = [];
    // The whole word list takes a third of a second.
    const numRuns = template.endsWith('words.txt') ? RUNS / 10 : RUNS;
    let games: Handle[] = [];
    const host = await signUp(nobody);
    let event: Awaited<ReturnType<typeof clubFor>> | undefined;
    let own: Awaited<ReturnType<typeof gameOfNewAccount>> | undefined;
    for (const [run, [request, choice]] of fc
      .sample(fc.tuple(requestsFor(operation), choices), { numRuns, unbiased: true })
      .entries()) {
      // Moves use the games up.
      if (template.startsWith('/v1/tournaments') && run % (method === 'delete' ? 5 : 25) === 0)
        event = await clubFor(method, template);
      if (event) games = [event.table, event.entrants[0].client.at(event.id)].concat(Array(6).fill(event.table));
      else if (run === 0 || (method !== 'get' && template.includes('games/{id}') && run % 50 === 0))
        games = await gamesOfEveryKind(template);
      if (needsAccount(template) && (run === 0 || method !== 'get')) own = await gameOfNewAccount(template, host);
      const game = own && choice.game % 4 > 0 ? own.game : games[choice.game % games.length];
      // What signs out or deletes its caller must leave the other games their players.
      const isFinal = own && method === 'delete';
      const caller =
        [nobody, games[0].client].slice(0, isFinal ? 1 : 2)[choice.caller] ?? (isFinal ? own.account : game.client);
      if (own && typeof request.body === 'string') {
        const handle = template.endsWith('accounts') ? `new${run}` : own.account.handle;
        request.body = request.body.replaceAll('an example password', PASSWORD).replace('"example"', `"${handle}"`);
      }
      const kind = method === 'post' && run % 2 ? 'position' : 'alphagram';
      if (template.startsWith('/v1/cards') && typeof request.body === 'string' && choice.odds > 1)
        request.body = oneAlternativeOf(request.body, kind, template === '/v1/cards' ? game.id : undefined);
      const card = template.startsWith('/v1/cards/') && (await cardOf(caller, kind));
      const known = card || event?.id || (template.startsWith('/v1/games') ? game.id : 'english');
      const id = choice.odds === 0 ? (choice.part ?? '%') : known;
      // A stream would never end.
      const query = template.endsWith('/events')
        ? `once=true${choice.odds === 1 ? `&${request.query}` : ''}`
        : request.query;
      const review = template.endsWith('{reviewId}') ? await game.try('reviews', { timeMs: 1 }) : undefined;
      const path = `${template
        .replace('{id}', id)
        .replace('{reviewId}', choice.odds === 1 ? (choice.part ?? '%') : (review?.body.id ?? 'none'))
        .replace('{handle}', choice.odds < 2 ? (choice.part ?? '%') : host.handle)
        .replace('{tokenId}', choice.odds < 2 ? (choice.part ?? '%') : 'current')
        .replace('{entrantId}', choice.odds === 1 ? (choice.part ?? '%') : (event?.entrants[run % 2].id ?? ''))
        .replace('{number}', choice.odds === 1 ? (choice.part ?? '2') : '1')
        .replace('{index}', choice.odds === 2 ? (choice.part ?? '-1') : '0')
        .replace('{word}', choice.part ?? 'qi')
        .replace('{code}', choice.part ?? 'gap')}?${query}`;
      const isChange = method !== 'get' && /(games|tournaments)\/\{id\}/.test(template);
      const snapshot = async () => (event ? (await nobody.get(event.path)).body.version : snapshotOf(game));
      const before = isChange ? await snapshot() : undefined;
      const { status, body } = await caller
        .request(method as 'get', path)
        .type('text')
        .set({ 'x-forwarded-for': `192.0.2.${run % 250}`, ...request.headers })
        .send(request.body);
      const faults = [
        status >= 500 && 'the server failed',
        status < 300 && breachIn(method, template, request.body),
        status >= 400 && isChange && (await snapshot()) !== before && 'a refusal changed something',
      ];
      expect({ path, request, body, faults: faults.filter(Boolean) }).toMatchObject({ faults: [] });
      statuses.push(status);
    }
    // The run has tried little unless a fair share of its requests get past the checks of their form, token and path.
    const judged = statuses.filter((status) => ![400, 401, 404].includes(status));
    expect([judged.length >= numRuns / 10, judged.some((status) => status < 300)]).toEqual([true, true]);
  },
  RUNS * 600,
);
