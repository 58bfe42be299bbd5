/** Plays two games in step that differ only in hidden tiles, and compares all that is sent to devices and the webhook. */
import fc from 'fast-check';
import { seededRandom, shuffled } from '../../src/core/random';
import { useServer, type Handle } from '../support/api';
import { FakeTime } from '../support/fake-time';
import { allSent, sendingTo, subscribe, useReceiver, webhookPayloads } from '../support/receivers';
import { newDatabase } from '../support/stores';
import { alphabet, tileSet } from '../support/table';
import { plans, randomRequest, twinBag } from '../support/twin-games';

const STEPS = 10;
const receiver = useReceiver();
let database: string;
const nobody = useServer(sendingTo(receiver), new FakeTime(), async () => (database = await newDatabase()));

async function tableWithPhones(seatCount: number, options: object) {
  const players = await nobody.table(seatCount, options);
  await allSent(database);
  const phones = await Promise.all(players.map(({ client }) => subscribe(client, receiver)));
  const allThatIsSent = () => {
    const payloads = webhookPayloads(receiver).filter(({ data }) => data.game.id === players[0].id);
    const pushes = phones.map((phone) => [phone.messages(), phone.headers().map(({ ttl, urgency }) => [ttl, urgency])]);
    const texts = [...payloads, pushes].map((each) => JSON.stringify(each).replace(/"[\da-f]{24}"/g, 'ID'));
    return texts.sort();
  };
  return { players, allThatIsSent };
}

async function standingOf([player]: Handle[]) {
  const { status, toMove, seats } = await player.read();
  return JSON.stringify([status, toMove, seats.map(({ score }) => score)]);
}

test('notifications are the same, whatever is on the racks and in the bag', async () => {
  let everything = '';
  await fc.assert(
    fc.asyncProperty(plans, async ({ seed, seatCount, rules }) => {
      const random = seededRandom(seed);
      const bag = alphabet.symbols(shuffled(tileSet.tiles, random));
      // No seat is the observer, so even a player's own rack differs.
      const bags = [bag, twinBag(bag, seatCount, -1, random)];
      const twins = await Promise.all(bags.map((each) => tableWithPhones(seatCount, { rules, seed, bag: each })));
      receiver.requests.length = 0;

      for (let step = 0; step < STEPS; step++) {
        const { toMove, status } = await twins[0].players[0].read();
        if (status === 'finished') break;
        const views = await Promise.all(twins.map(({ players }) => players[toMove].read()));
        const requests = randomRequest(
          views[0],
          views.map(({ seats }) => seats[toMove].rack),
          step,
          random,
        );
        await Promise.all(twins.map(({ players }, game) => players[toMove].try(...requests[game])));
        await allSent(database);
        // The end counts the racks into the scores.
        if ((await standingOf(twins[0].players)) !== (await standingOf(twins[1].players))) break;
        const sent = twins[0].allThatIsSent();
        expect(twins[1].allThatIsSent()).toEqual(sent);
        everything += sent.join();
        receiver.requests.length = 0;
      }
    }),
    { numRuns: 8 },
  );
  for (const deed of ['played', 'exchanged tiles', 'lost a turn', 'resigned']) expect(everything).toContain(deed);
});
