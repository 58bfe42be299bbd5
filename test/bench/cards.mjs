// What cards cost: adding a search, drilling a full deck, and judging a move by each method.
import { report, scratchFolder, startServer, timed } from './harness.mjs';

const SEEDS = [1, 2, 3];
const ANSWERS_TO_A_CARD = 4;

const server = await startServer(scratchFolder());
const newPlayer = async () => (await server.call('/v1/players', { body: {} })).token;

async function drillFullDeck() {
  const token = await newPlayer();
  const { cards, cardSearchWords: limit } = await server.call('/v1/limits');
  const [adding, listing, answering] = [[], [], []];
  for (let offset = 0, count = 0; count + limit <= cards; offset += limit) {
    const search = { minLength: 7, maxLength: 8, sort: 'probability', limit, offset };
    const { ms, result } = await timed(() => server.call('/v1/cards', { body: { search }, token }));
    adding.push(ms);
    count += result.added;
  }
  report(`Adding the alphagrams of ${limit} words`, adding);
  for (let sample = 0; sample < 200; sample++) {
    const { ms, result } = await timed(() => server.call('/v1/cards?due=true&limit=1', { token }));
    const path = `/v1/cards/${result.items[0].id}/answers`;
    listing.push(ms);
    answering.push((await timed(() => server.call(path, { body: { giveUp: true }, token }))).ms);
  }
  report(`The next card of ${(await server.call('/v1/cards?limit=1', { token })).total}`, listing);
  report('Answering an alphagram', answering);
}

/** The cards of both seats of a game between weak computers. */
async function mistakesOf(seed, isDeep) {
  const seats = Array(2).fill({ kind: 'computer', level: 'medium' });
  const { game, token } = await server.call('/v1/games', { body: { seed, seats } });
  const path = `/v1/games/${game.id}`;
  await server.call(`${path}/computer-play-all`, { body: {}, token });
  let review = isDeep && (await server.call(`${path}/reviews`, { body: { timeMs: 300 }, token }));
  while (review && review.status !== 'done') {
    await new Promise((resolve) => setTimeout(resolve, 200));
    review = await server.call(`${path}/reviews/${review.id}`, { token });
  }
  for (const seat of [0, 1]) await server.call('/v1/cards', { body: { game: game.id, seat }, token });
  return { token, cards: (await server.call('/v1/cards?limit=100', { token })).items };
}

async function answerPositions() {
  const times = {};
  for (const [seed, isDeep] of [[SEEDS[0], false], ...SEEDS.map((each) => [each, true])]) {
    const { token, cards } = await mistakesOf(seed, isDeep);
    for (const { id, position } of cards) {
      const query = { position, sort: 'equity', limit: ANSWERS_TO_A_CARD, offset: 1 };
      for (const { at, word, exchanged } of (await server.call('/v1/analysis/moves', { body: query })).moves) {
        const body = { move: { at, word, tiles: exchanged } };
        const { ms, result } = await timed(() => server.call(`/v1/cards/${id}/answers`, { body, token }));
        (times[result.method] ??= []).push(ms);
      }
    }
  }
  for (const [method, each] of Object.entries(times)) report(`Judging a move by ${method}`, each);
}

await drillFullDeck();
await answerPositions();
await server.stop();
