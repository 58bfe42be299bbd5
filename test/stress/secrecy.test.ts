/** Plays two games in step that differ only in what one seat may not see, and compares all that the seat can get. */
import fc from 'fast-check';
import { seededRandom, shuffled, type Random } from '../../src/core/random';
import { RULE_OPTIONS } from '../../src/rules/options';
import { useServer, type Handle } from '../support/api';
import { FakeTime } from '../support/fake-time';
import { listen } from '../support/streams';
import { alphabet, tileSet } from '../support/table';

const nobody = useServer({}, new FakeTime());

const plans = fc.record({
  seed: fc.integer(),
  seatCount: fc.integer({ min: 2, max: 4 }),
  rules: fc.record({
    invalidWord: fc.constantFrom('challenge', 'challenge', 'forfeit', 'reject'),
    challengePenalty: fc.constantFrom(...RULE_OPTIONS.challengePenalty.schema.options),
  }),
});

const RACK_SIZE = 7;
const STEPS = 10;
const PAGES = ['', '?turn=1', '/history', '/board.txt', '/rack.txt', '/hints', '/export', '/export?format=json'];

/** The same tiles, with those that the observer is not about to draw in other places. */
function twinBag(bag: string[], seatCount: number, observer: number, random: Random) {
  const isHidden = (index: number) =>
    index < seatCount * RACK_SIZE ? Math.floor(index / RACK_SIZE) !== observer && index % RACK_SIZE >= 4 : index >= 70;
  const hidden = shuffled(
    bag.filter((_, index) => isHidden(index)),
    random,
  );
  return bag.map((tile, index) => (isHidden(index) ? hidden.pop()! : tile));
}

/** The same request for both games, but that hidden tiles are named by their place on the rack. */
function randomRequest({ challengeable, board }, racks: string[][], step: number, random: Random) {
  const roll = random(10);
  const letters = (rack: string[]) => rack.map((tile) => (tile === '?' ? 'e' : tile)).join('');
  if (challengeable && roll < 6) return racks.map(() => ['challenge', {}] as const);
  if (roll < 1) return racks.map(() => ['shuffle', {}] as const);
  if (roll < 3) return racks.map((rack) => ['exchange', { tiles: rack.slice(-2) }] as const);
  if (roll < 4) return racks.map((rack) => ['play', { at: '1A', word: letters(rack.slice(-3)) }] as const);
  if (roll < 5) return racks.map(() => [step > 5 ? 'resign' : 'pass', {}] as const);
  const shared = racks[0].filter((tile, index) => tile === racks[1][index]).slice(0, 2);
  const row = 1 + board.findLastIndex((squares) => squares.some(Boolean));
  return racks.map(() => ['play', { at: `${row === 0 ? 8 : row + 1}H`, word: letters(shared) }] as const);
}

async function allThatIsSeen(watcher: Handle, stream, seatCount: number, probe: string) {
  const answers = await Promise.all([
    ...PAGES.map((page) => watcher.get(page)),
    ...Array.from({ length: seatCount }, (_, seat) => watcher.get(`/rack.txt?seat=${seat}`)),
    watcher.try('play', { at: '8H', word: probe, dryRun: true }),
    watcher.try('exchange', { tiles: `${probe}QQ` }),
    watcher.try('computer-move'),
  ]);
  await stream.reach(answers[0].body.version);
  const seen = [answers.map(({ status, text }) => [status, text]), stream.events];
  return JSON.stringify(seen).replaceAll(watcher.id, 'ID');
}

test('a seat and a spectator get the same views, events and errors, whatever is hidden from them', async () => {
  const turnTypes = new Set<string>();
  let comparisons = 0;
  await fc.assert(
    fc.asyncProperty(plans, async ({ seed, seatCount, rules }) => {
      const random = seededRandom(seed);
      const observer = random(seatCount);
      const bag = alphabet.symbols(shuffled(tileSet.tiles, random));
      const games = [
        await nobody.table(seatCount, { rules, seed, bag }),
        await nobody.table(seatCount, {
          rules,
          seed: seed + random(2),
          bag: twinBag(bag, seatCount, observer, random),
        }),
      ];
      const watchers = games.map((players) => [players[observer], nobody.at(players[0].id)]);
      const streams = [[], []] as Awaited<ReturnType<typeof listen>>[][];
      for (const [game, pair] of watchers.entries()) for (const each of pair) streams[game].push(await listen(each));

      for (let step = 0; step < STEPS; step++) {
        const { toMove } = await games[0][0].read();
        const views = await Promise.all(games.map((players) => players[toMove].read()));
        const racks = views.map(({ seats }) => seats[toMove].rack);
        const requests = randomRequest(views[0], racks, step, random);
        await Promise.all(games.map((players, game) => players[toMove].try(...requests[game])));

        // The games stay twins until the observer draws another tile in each, or the end shows every rack.
        const [one, other] = await Promise.all(games.map((players) => players[observer].read()));
        if (one.status === 'finished' || String(one.seats[observer].rack) !== String(other.seats[observer].rack)) break;
        const probe = bag[random(bag.length)] + bag[random(bag.length)];
        for (const watcher of [0, 1]) {
          const seen = (game: number) =>
            allThatIsSeen(watchers[game][watcher], streams[game][watcher], seatCount, probe);
          expect(await seen(1)).toBe(await seen(0));
        }
        comparisons += 1;
        for (const { type, seat } of streams[0][0].turns()) if (seat !== observer) turnTypes.add(type);
      }
      for (const stream of streams.flat()) stream.close();
    }),
    { numRuns: 14 },
  );
  expect(comparisons).toBeGreaterThan(50);
  expect([...turnTypes]).toEqual(expect.arrayContaining(['play', 'exchange', 'forfeit', 'withdrawn']));
});
