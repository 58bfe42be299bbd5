import { readSettings } from '../../../src/server/settings';

const secretOf = (bytes: number) => `whsec_${Buffer.alloc(bytes, 'hidden').toString('base64')}`;
const WEBHOOK = { SCRABBLE_WEBHOOK_URL: 'https://hooks.example/hidden', SCRABBLE_WEBHOOK_SECRET: secretOf(24) };

test('push is on and the webhook off, unless the settings say otherwise', () => {
  expect(readSettings({}).notifications).toMatchObject({ push: { hosts: expect.any(Array) }, webhook: undefined });
  expect(readSettings({ ...WEBHOOK, SCRABBLE_PUSH: 'off', SCRABBLE_PUSH_HOSTS: 'push.example' })).toMatchObject({
    notifications: { push: undefined, webhook: { url: WEBHOOK.SCRABBLE_WEBHOOK_URL, secret: secretOf(24) } },
    unknownNames: [],
  });
});

test.each(['mailto:me@club.example', 'https://club.example/about'])('the contact may be %s', (contact) => {
  expect(readSettings({ SCRABBLE_PUSH_CONTACT: contact }).notifications.push?.contact).toBe(contact);
});

test.each([
  ['SCRABBLE_PUSH', ['yes']],
  ['SCRABBLE_PUSH_HOSTS', ['*', 'push.example/path', 'ftp://push.example', 'me@push.example', 'push.example:99999']],
  ['SCRABBLE_PUSH_CONTACT', ['me@club.example', 'mailto:me@localhost', 'https://localhost', 'http://club.example']],
  [
    'SCRABBLE_WEBHOOK_URL',
    ['', 'hooks.example/hidden', 'ftp://hooks.example/hidden', 'https://me:hidden@hooks.example'],
  ],
  ['SCRABBLE_WEBHOOK_SECRET', ['', secretOf(24).slice(6), secretOf(23), secretOf(65), `${secretOf(24)}!`]],
])('a bad %s is refused by name, and no secret is printed', (name, values) => {
  for (const value of values) {
    const read = () => readSettings({ ...WEBHOOK, [name]: value });
    expect(read).toThrow(new RegExp(`^${name} must be`));
    expect(read).not.toThrow(new RegExp(`hidden|${secretOf(24).slice(6, 14)}`));
  }
});
