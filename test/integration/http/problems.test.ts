import supertest from 'supertest';
import { ERROR_CODES } from '../../../src/http/errors/error-codes';
import { bodyOf, expectProblem, useServer } from '../../support/api';
import { contract } from '../../support/contract';
import { readData } from '../../support/files';

const nobody = useServer();

describe('a wrong method', () => {
  test('gets 405 on every path of the contract, with the right ones', async () => {
    for (const [template, operations] of Object.entries<object>(contract.paths)) {
      const answer = await nobody.request('put' in operations ? 'patch' : 'put', template.replace(/\{\w+\}/g, 'x'));
      expectProblem(answer, 405, 'method-not-allowed');
      const methods = [...Object.keys(operations), 'options', ...('get' in operations ? ['head'] : [])];
      expect(answer.headers.allow.toLowerCase().split(', ').sort()).toEqual(methods.sort());
    }
  });

  test.each([
    ['put', '/V1/Games/', 'POST, GET, HEAD, OPTIONS'],
    ['get', '/v1/games/x/pass', 'POST, OPTIONS'],
    ['get', '/v1/games/import', 'POST, OPTIONS'],
    ['delete', '/v1/games/import', 'POST, OPTIONS'],
    ['post', '/', 'GET, HEAD, OPTIONS'],
    ['delete', '/page.js', 'GET, HEAD, OPTIONS'],
    ['put', '/openapi.json', 'GET, HEAD, OPTIONS'],
    ['post', '/docs', 'GET, HEAD, OPTIONS'],
    ['post', '/docs/swagger-ui-init.js', 'GET, HEAD, OPTIONS'],
  ] as const)('%s %s allows %s', async (method, path, allowed) => {
    const { status, headers } = await nobody.request(method, path);
    expect([status, headers.allow]).toEqual([405, allowed]);
  });

  test('is not blamed for a wrong path, or for HEAD and OPTIONS', async () => {
    for (const path of ['/nothing.js', '/v1/games/x/nothing']) expectProblem(await nobody.post(path), 404, 'not-found');
    for (const path of ['/', '/docs/', '/v1/limits']) {
      await supertest(nobody.url()).head(path).expect(200);
      await nobody.request('options', path).expect(204);
    }
    await supertest(nobody.url()).head('/v1/players').expect(405);
  });
});

test("a problem's type leads to its description", async () => {
  const { type, title } = expectProblem(await nobody.get('/v1/players/me'), 401, 'unauthorized');
  expect([type, bodyOf(await nobody.get(type))]).toEqual(['/problems/unauthorized', expect.stringContaining(title)]);
  for (const [code, [status]] of Object.entries(ERROR_CODES)) {
    expect(bodyOf(await nobody.get(`/problems/${code}`))).toMatch(new RegExp(`^${code} \\(${status}\\): .+\n\n.+\n$`));
  }
  expectProblem(await nobody.get('/problems/constructor'), 404, 'not-found');
});

test.each([
  ['an empty file', () => nobody.post('/v1/games/import', ''), '--data-binary'],
  [
    'a file with no line breaks',
    () => nobody.post('/v1/games/import', readData('episode.scrabble').replace(/[\r\n]/g, '')),
    '--data-binary',
  ],
  ['a GET of an action', () => nobody.get('/v1/games/x/pass'), '-X POST'],
])('for %s, only curl is told about its flags', async (_what, send, flag) => {
  const detailFor = async (agent: string) => (await send().set('User-Agent', agent)).body.detail;
  const plain = await detailFor('python-requests/2.32');
  expect(plain).not.toContain('curl');
  expect((await detailFor('curl/8.5.0')).split(plain)).toEqual(['', expect.stringContaining(flag)]);
});
