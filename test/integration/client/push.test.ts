import { createECDH } from 'node:crypto';
import { ScrabbleClient } from '../../../src/client';
import { useServer } from '../../support/api';

const nobody = useServer({ SCRABBLE_PUSH: 'on', SCRABBLE_PUSH_HOSTS: '127.0.0.1:1' });

test('it reads the push key, subscribes and unsubscribes', async () => {
  const answers: string[] = [];
  const client = new ScrabbleClient({
    url: nobody.url(),
    async fetch(request) {
      const response = await fetch(request);
      if (request.url.endsWith('/push-subscription')) answers.push(`${request.method} ${response.status}`);
      return response;
    },
  });
  await client.createPlayer();
  expect(Buffer.from((await client.pushKey()).publicKey, 'base64url')).toHaveLength(65);
  const keys = { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) };
  await expect(client.subscribeToPush({ endpoint: 'nowhere', keys })).rejects.toThrow('endpoint');
  // The player has no game, so nothing is ever sent there.
  await client.subscribeToPush({ endpoint: 'https://127.0.0.1:1/device', keys });
  await client.unsubscribeFromPush();
  expect(answers).toEqual(['PUT 400', 'PUT 204', 'DELETE 204']);
});
