/** Plays two games in step that differ only in what one seat may not see, and compares all that the seat can get. */
import fc from 'fast-check';
import { seededRandom, shuffled } from '../../src/core/random';
import { useServer, type Handle } from '../support/api';
import { cases } from '../support/effort';
import { FakeTime } from '../support/fake-time';
import { follow, listen, until } from '../support/streams';
import { alphabet, tileSet } from '../support/table';
import { plans, randomRequest, twinBag } from '../support/twin-games';

const nobody = useServer({}, new FakeTime());

const STEPS = 10;
const PAGES = ['', '?turn=1', '/history', '/board.txt', '/rack.txt', '/hints', '/export', '/export?format=json'];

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

/** What the player's own stream has sent, and what one that resumes from the start is sent. */
async function allThatIsHeard(player: Handle, stream: Awaited<ReturnType<typeof follow>>) {
  const { version } = await player.read();
  await until(() => stream.games().at(-1)?.version === version);
  const resumed = await follow(player.client, '0');
  resumed.close();
  return JSON.stringify([stream.events, resumed.events]).replaceAll(player.id, 'ID');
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
      const ownStreams = await Promise.all(games.map((players) => follow(players[observer].client, '0')));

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
        const heard = (game: number) => allThatIsHeard(games[game][observer], ownStreams[game]);
        expect(await heard(1)).toBe(await heard(0));
        comparisons += 1;
        for (const { type, seat } of streams[0][0].turns()) if (seat !== observer) turnTypes.add(type);
      }
      for (const stream of [...streams.flat(), ...ownStreams]) stream.close();
    }),
    { numRuns: cases(14) },
  );
  expect(comparisons).toBeGreaterThan(cases(50));
  expect([...turnTypes]).toEqual(expect.arrayContaining(['play', 'exchange', 'forfeit', 'withdrawn']));
});
