// Clients that play whole games as fast as they can.
import { randomUUID } from 'node:crypto';
import autocannon from 'autocannon';

/** Each client sends its `requests` in order, over and over. Those that are `counted` are timed. */
export async function runLoad(urls, requestsOf, duration, connections) {
  const times = [];
  let clientCount = 0;
  const setupClient = (client) => {
    const requests = requestsOf(clientCount++);
    let index = 0;
    client.setRequests(requests);
    client.on('response', (_status, _bytes, ms) => requests[index++ % requests.length].counted && times.push(ms));
  };
  const result = await autocannon({ url: urls, duration, setupClient, connections });
  if (result.non2xx + result.errors > 0) throw new Error(`Requests failed: ${JSON.stringify(result.statusCodeStats)}`);
  return { rate: times.length / result.duration, times };
}

/** A new player starts a game, and plays it to its end. With a `computer`, that has the second seat. */
export function gameRequests(seed, script, { computer, encoding, rules }) {
  const seats = [{ kind: 'human' }, { kind: computer ? 'computer' : 'human' }];
  const onResponse = (_status, body, context) => Object.assign(context, JSON.parse(body));
  const moves = script.map(({ number, seat, type, body }) => {
    const isComputers = computer && seat === 1;
    return {
      counted: true,
      method: 'POST',
      body: JSON.stringify({ ...(isComputers ? {} : body), expectedVersion: number }),
      setupRequest: (request, { game, token }) => ({
        ...request,
        path: `/v1/games/${game.id}/${isComputers ? 'computer-move' : type}`,
        headers: { authorization: `Bearer ${token}`, ...(encoding && { 'accept-encoding': encoding }) },
      }),
    };
  });
  return [{ method: 'POST', path: '/v1/games', body: JSON.stringify({ seed, seats, rules }), onResponse }, ...moves];
}

export function withKey({ setupRequest = (request) => request, ...rest }) {
  const setupKeyed = (...parameters) => {
    const request = setupRequest(...parameters);
    return { ...request, headers: { ...request.headers, 'idempotency-key': randomUUID() } };
  };
  return { ...rest, setupRequest: setupKeyed };
}
