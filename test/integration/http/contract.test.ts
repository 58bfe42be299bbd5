import { bodyOf, useServer } from '../../support/api';
import { breachBy, breachByEvent, contract } from '../../support/contract';

const nobody = useServer();

test('the committed contract is served, and every operation has a description and its errors', async () => {
  expect(bodyOf(await nobody.get('/openapi.json'))).toEqual(contract);
  const operations = Object.values<object>(contract.paths).flatMap((methods) => Object.values(methods));
  expect(operations.length).toBeGreaterThan(20);
  for (const { description, responses } of operations) {
    expect([description, Object.keys(responses[500].content)]).toEqual([
      expect.any(String),
      ['application/problem+json'],
    ]);
  }
});

test('no description is cut off at an @, which the generator takes for a tag', () => {
  const operations = Object.values<object>(contract.paths).flatMap((methods) => Object.values(methods));
  expect(operations.map(({ description }) => description).filter((text) => text.split('`').length % 2 === 0)).toEqual(
    [],
  );
  expect(contract.paths['/v1/games/import'].post.description).toContain('@FILE');
});

test("the stream's schema is a union of its events' data", () => {
  const { schema } = contract.paths['/v1/games/{id}/events'].get.responses[200].content['text/event-stream'];
  const nameOf = ({ $ref }) => $ref.split('/').pop();
  expect(contract.components.schemas[nameOf(schema)].anyOf.map(nameOf)).toEqual(
    expect.arrayContaining(['Update', 'ChatMessage', 'Presence', 'Deleted']),
  );
});

describe('the check that every test makes of every answer', () => {
  test.each([
    ['a new field', (answer) => (answer.body.game.seats[0].secret = 1), /additional/],
    ['a missing field', (answer) => delete answer.body.game.bagCount, /required property 'bagCount'/],
    ['another type', (answer) => (answer.body.game.version = '1'), /version must be integer/],
    ['a new value', (answer) => (answer.body.game.status = 'paused'), /allowed values/],
    ['another status', (answer) => (answer.status = 200), /status/],
    ['another media type', (answer) => (answer.type = 'text/html'), /text\/html/],
    ['a missing header', (answer) => delete answer.headers.location, /Location/],
  ])('finds %s', async (_what, spoil, breach) => {
    const answer = await nobody.post('/v1/games');
    spoil(answer);
    expect(breachBy('post', '/v1/games', answer)).toMatch(breach);
  });

  test('finds an error code, a route or an event that is not described', async () => {
    const answer = await nobody.get('/v1/games/none');
    answer.body.code = 'gone';
    expect(breachBy('get', '/v1/games/none', answer)).toMatch(/code gone/);
    expect(breachBy('get', '/v1/secrets', await nobody.get('/healthz'))).toMatch(/route/);
    expect([breachByEvent('deleted', { id: 'a' }), breachByEvent('typing', {})]).toEqual([
      undefined,
      expect.any(String),
    ]);
  });
});
