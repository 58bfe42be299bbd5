// The yardstick of the load benchmark: Express with one route, which does nothing.
import express from 'express';

const server = express()
  .get('/healthz', (_request, response) => response.json({ status: 'ok' }))
  .listen(0, '127.0.0.1', () => console.log(`It is listening on http://127.0.0.1:${server.address().port}. `));
