// Adds to tsoa's draft of the contract what its decorators cannot say.
import { readFileSync } from 'node:fs';
import { KEY_HEADER, MAX_KEY_LENGTH, MIN_KEY_LENGTH } from '../dist/app/retries/request-key.js';
import { ERROR_CODES } from '../dist/http/errors/error-codes.js';
import { UNKNOWN_PARAMETERS_HEADER } from '../dist/http/middleware/unknown-parameters.js';
import { addDeclaredOptions } from './declared-options.mjs';

const SCHEMAS = '#/components/schemas/';
const TEXT = { schema: { type: 'string' } };

/** A repeat of one of these is not found once its game has been deleted. */
const NEW_GAME_PATHS = ['/v1/games', '/v1/games/import'];

/** In `x-errors`, `illegal-move` stands for all that a named move can be refused with. */
const NAMED_MOVE_ERRORS = [
  'off-board',
  'square-occupied',
  'no-tiles',
  'gap',
  'incomplete-word',
  'tiles-not-in-rack',
  'misses-start',
  'not-connected',
  'word-too-short',
  'invalid-words',
  'bag-too-small',
];

const ID_PARAMETERS = {
  '/v1/games/': { description: "The game's id. In Swagger UI, `example` is the page's own game.", example: 'example' },
  '/v1/cards/': {
    description: "The card's id. In Swagger UI, `example` is a card that the page adds.",
    example: 'example',
  },
  '/v1/tournaments/': {
    description: "The tournament's id. In Swagger UI, `example` is one that the page directs.",
    example: 'example',
  },
  '/v1/lexicons/': { description: "The lexicon's id.", example: 'english' },
};

const PATH_EXAMPLES = { reviewId: 'example', entrantId: 'example', number: 1, index: 0 };

const IF_MATCH = {
  in: 'header',
  name: 'If-Match',
  description: 'An `ETag` from reading the game. Unless the game still has that version, nothing is done.',
  required: false,
  ...TEXT,
};

const IDEMPOTENCY_KEY = {
  in: 'header',
  name: KEY_HEADER,
  description:
    'A random string, such as a UUID, that is new for each request. For a day, the same request with the same key gets ' +
    'the first successful answer, and nothing happens twice. A dry run ignores it.',
  required: false,
  schema: { type: 'string', minLength: MIN_KEY_LENGTH, maxLength: MAX_KEY_LENGTH },
};

const HEADERS = {
  UnknownParameters: {
    description:
      'The query parameters that were ignored, if any: the first 10 names, cut to 40 bytes, percent-encoded and split ' +
      'by commas. A refusal has it too.',
    ...TEXT,
  },
};

const sentHeader = (description, schema = TEXT.schema) => ({ description, required: true, schema });

const readBeside = (name) => readFileSync(new URL(name, import.meta.url), 'utf8').replaceAll('\r\n', '\n');

function* objectsIn(value) {
  if (typeof value !== 'object' || value === null) return;
  yield value;
  for (const child of Object.values(value)) yield* objectsIn(child);
}

/** An operation's own `x-errors`, and those that follow from its shape. */
function errorCodesOf(path, method, operation) {
  const { parameters, requestBody, 'x-errors': own = [] } = operation;
  return [
    ...(parameters.length > 0 || requestBody ? ['invalid-request'] : []),
    ...(path.startsWith('/v1/') ? ['unauthorized'] : []),
    ...(/\{(id|handle|tokenId)\}/.test(path) || (NEW_GAME_PATHS.includes(path) && method === 'post')
      ? ['not-found']
      : []),
    ...(requestBody ? ['too-large'] : []),
    ...own.flatMap((code) => (code === 'illegal-move' ? NAMED_MOVE_ERRORS : code)),
    ...(method === 'get' ? [] : ['precondition-failed']),
    ...(path === '/healthz' ? [] : ['rate-limited']),
    'internal',
    ...(path.startsWith('/v1/') ? ['busy'] : []),
  ];
}

function addErrors(path, method, operation) {
  // One controller declares a 500 only so that tsoa emits the Problem schema.
  delete operation.responses[500];
  for (const code of errorCodesOf(path, method, operation)) {
    const [status, title] = ERROR_CODES[code];
    const example = { type: `/problems/${code}`, status, title, detail: `${title}.`, code };
    const response = (operation.responses[status] ??= {
      description: '',
      content: { 'application/problem+json': { schema: { $ref: `${SCHEMAS}Problem` }, example } },
    });
    response.description += `- \`${code}\`: ${title}.\n`;
    if (status === 429 || status === 503)
      response.headers = { 'Retry-After': sentHeader('Seconds.', { type: 'integer' }) };
  }
  delete operation['x-errors'];
}

/** Every POST takes a key, unless it says otherwise. */
function addIdempotencyKey(method, operation) {
  const takesKey = method === 'post' && !operation['x-ignores-key'];
  delete operation['x-ignores-key'];
  if (!takesKey) return;
  operation.parameters.push(IDEMPOTENCY_KEY);
  operation['x-errors'] = [...(operation['x-errors'] ?? []), 'request-in-progress', 'idempotency-key-reused'];
}

function addFileBodies(paths) {
  const upload = { type: 'object', properties: { file: { type: 'string', format: 'binary' } }, required: ['file'] };
  paths['/v1/games/import'].post.requestBody = {
    required: true,
    content: {
      'text/plain': { ...TEXT, example: readBeside('example.scrabble') },
      'multipart/form-data': { schema: upload },
    },
  };
  Object.assign(paths['/v1/games/{id}/export'].get.responses[200], {
    headers: { 'Content-Disposition': sentHeader("The file's name.") },
    content: { 'text/plain': TEXT, 'application/json': { schema: { type: 'object' } } },
  });
  const [standings, games] = ['standings.csv', 'games.zip'].map(
    (name) => paths[`/v1/tournaments/{id}/${name}`].get.responses[200],
  );
  standings.headers = games.headers = { 'Content-Disposition': sentHeader("The file's name.") };
  games.content = { 'application/zip': { schema: { type: 'string', format: 'binary' } } };
  standings.content = { 'text/csv': TEXT };
}

function addGameHeaders(paths) {
  for (const path of NEW_GAME_PATHS) {
    paths[path].post.responses[201].headers = {
      Location: sentHeader("The game's path, after any `X-Forwarded-Prefix` of a proxy."),
    };
  }
  paths['/v1/games/{id}/reviews'].post.responses[202].headers = {
    Location: sentHeader("The review's path, after any `X-Forwarded-Prefix` of a proxy."),
  };
  paths['/v1/tournaments'].post.responses[201].headers = {
    Location: sentHeader("The tournament's path, after any `X-Forwarded-Prefix` of a proxy."),
  };
  paths['/v1/games/{id}'].get.responses[200].headers = {
    ETag: sentHeader('For `If-None-Match` on the next read, or `If-Match` on an action.'),
  };
}

/** Each stream's path, and how the names of its schemas begin. */
const STREAMS = {
  '/v1/games/{id}/events': 'Stream',
  '/v1/players/me/events': 'PlayerStream',
  '/v1/tournaments/{id}/events': 'TournamentStream',
};

function finishStream({ paths, components: { schemas } }, path, name) {
  const { parameters, responses } = paths[path].get;
  // Swagger UI shows an answer only once it has ended.
  parameters.find((parameter) => parameter.name === 'once').example = true;
  // Generators take a stream's schema for that of one event's data.
  schemas[`${name}EventData`] = {
    description: 'The JSON `data` of one server-sent event.',
    anyOf: Object.values(schemas[`${name}Events`].properties).map(({ $ref }) => ({ $ref })),
  };
  const content = { schema: { $ref: `${SCHEMAS}${name}EventData` }, 'x-events': { $ref: `${SCHEMAS}${name}Events` } };
  responses[200].content = { 'text/event-stream': content };
}

function finishOperation(path, method, operation) {
  operation.operationId = operation.operationId.replace(/^./, (first) => first.toLowerCase());
  if (operation.security.at(0)?.bearer.includes('optional')) operation.security = [{}, { bearer: [] }];
  for (const [prefix, facts] of Object.entries(ID_PARAMETERS)) {
    if (path.startsWith(`${prefix}{id}`))
      Object.assign(
        operation.parameters.find(({ name }) => name === 'id'),
        facts,
      );
  }
  for (const parameter of operation.parameters) {
    if (parameter.in === 'path') parameter.example ??= PATH_EXAMPLES[parameter.name];
  }
  const content = operation.requestBody?.content['application/json'];
  if (content) content.example = operation['x-example'] ?? {};
  delete operation['x-example'];
  // Whatever checks `expectedVersion` checks `If-Match` with it.
  if (operation['x-errors']?.includes('stale-version')) operation.parameters.push(IF_MATCH);
  addIdempotencyKey(method, operation);
  const [success] = Object.values(operation.responses);
  success.headers = {
    ...success.headers,
    [UNKNOWN_PARAMETERS_HEADER]: { $ref: '#/components/headers/UnknownParameters' },
  };
  addErrors(path, method, operation);
}

/** tsoa writes OpenAPI 3.0, which has no sound way to say that a named schema may be null. */
function rewriteNullable(node) {
  if (node.nullable && node.allOf) {
    node.anyOf = [...node.allOf, { type: 'null' }];
    delete node.allOf;
  } else if (node.nullable) node.type = [node.type, 'null'];
  delete node.nullable;
}

function upgradeSchemas(contract) {
  const { Integer: integer, ...schemas } = contract.components.schemas;
  contract.components.schemas = schemas;
  for (const node of objectsIn(contract)) {
    if ((node.$ref ?? node.allOf?.[0].$ref) === `${SCHEMAS}Integer`) {
      delete node.$ref;
      delete node.allOf;
      Object.assign(node, integer);
    }
    rewriteNullable(node);
  }
}

/** Answers may gain fields, so no schema that an answer uses is closed. */
function openAnswerSchemas({ components: { schemas } }, operations) {
  const reached = new Set(operations.map(({ responses }) => responses));
  for (const holder of reached) {
    if (holder.additionalProperties === false) delete holder.additionalProperties;
    for (const { $ref } of objectsIn(holder)) {
      if ($ref?.startsWith(SCHEMAS)) reached.add(schemas[$ref.slice(SCHEMAS.length)]);
    }
  }
}

export function finishContract(draft, { name, version, license }) {
  const contract = {
    openapi: '3.1.0',
    info: {
      title: name,
      version,
      description: readBeside('description.md'),
      license: { name: license, url: 'https://opensource.org/license/mit' },
    },
    servers: [{ url: '/' }],
    tags: draft.tags,
    paths: draft.paths,
    components: {
      securitySchemes: draft.components.securitySchemes,
      headers: HEADERS,
      schemas: draft.components.schemas,
    },
  };
  addFileBodies(contract.paths);
  addGameHeaders(contract.paths);
  for (const [path, streamName] of Object.entries(STREAMS)) finishStream(contract, path, streamName);
  const operations = Object.entries(contract.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [path, method, operation]),
  );
  for (const [path, method, operation] of operations) finishOperation(path, method, operation);
  upgradeSchemas(contract);
  const allOperations = operations.map(([, , operation]) => operation);
  addDeclaredOptions(contract, allOperations);
  openAnswerSchemas(contract, allOperations);
  return contract;
}
