/** Random requests for any operation of the contract. Most fit its schemas, and the rest are wrong in some part. */
import fc from 'fast-check';
import { contract } from './contract';
import { readData } from './files';

const EMPTY_BOARD = Array(15).fill('15').join('/');
const LATE_POSITIONS = ['endgame', 'pre-endgame'].map(
  (route) => contract.paths[`/v1/analysis/${route}`].post.requestBody.content['application/json'].example.position,
);
const SUBSCRIPTION =
  contract.paths['/v1/players/me/push-subscription'].put.requestBody.content['application/json'].example;
const FILES = ['episode.scrabble', 'club-night.gcg', 'saved/version-3/strip.json'].map(readData);

/** Random text would hardly ever get past the first check, so these fields mostly hold something that could. */
const LIKELY_TEXT: Record<string, string[]> = {
  at: ['8H', 'H8', '8g', '1A', '15O', '0A', '26Z', '9H'],
  word: ['TAX', 'tax', 'AT', 'a.', '...', 'Ax', '[CH]E', 'QI', 'ANNOTATE'],
  letter: ['A', 't', 'X', '?', 'CH'],
  letters: ['retina?', '??', 'ñ', '[ch]a'],
  tiles: ['A', 'OE', '?', 'ATNOAXE', '[RR]'],
  racks: ['', 'Q', 'VW'],
  rack: ['OE', 'ATNOAXE', 'Q?'],
  bag: ['AB', 'ATNOAXE'.repeat(5), '?'.repeat(20)],
  layout: ['standard', 'super', '', '', '', '2L', '3W', '99W'],
  lexicon: ['english', 'spanish', 'English'],
  search: ['pattern=Q*', 'letters=retina%3F&sort=probability&limit=5', 'minLength=15&offset=3', 'contains=%'],
  tileSet: ['english', 'polish', 'spanish', 'english-super'],
  position: [
    `${EMPTY_BOARD} AEINRS?/ 0/0 0`,
    `${EMPTY_BOARD} / 0/0 0`,
    `${EMPTY_BOARD} A/B/C 0/0/0 5 ld polish;`,
    ...LATE_POSITIONS,
  ],
  endpoint: [SUBSCRIPTION.endpoint, SUBSCRIPTION.endpoint, 'https://push.invalid/other'],
  p256dh: [SUBSCRIPTION.keys.p256dh],
  auth: [SUBSCRIPTION.keys.auth],
  password: ['an example password', 'an example password', 'another password'],
  oldPassword: ['an example password'],
  handle: ['example', 'example', 'Me', 'ß.ñ'],
  cursor: [Buffer.from('at 1').toString('base64url')],
  'If-Match': ['*', '*', '"other"'],
  'Last-Event-ID': ['0-0-0', '999-999-999', '0', '999'],
};
const ODD_TEXT = [
  '',
  ' ',
  '\0',
  '\ud800',
  '%',
  '../..',
  '__proto__',
  '<b>',
  "'; --",
  'İ',
  'e\u0301'.repeat(99),
  'A'.repeat(3000),
];
const ODD_NUMBERS = [-1, 0.5, 25, 26, 100, 101, 1000, 2 ** 31, 2 ** 32, 2 ** 53, -(2 ** 53), 1e308];

function mostly<A, B>(usual: fc.Arbitrary<A>, odd: fc.Arbitrary<B>, weight = 12) {
  return fc.oneof({ arbitrary: usual, weight }, { arbitrary: odd, weight: 1 });
}

const oddText = fc.oneof(fc.constantFrom(...ODD_TEXT), fc.string({ unit: 'binary' }));
const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), oddText, fc.constantFrom(...ODD_NUMBERS));

function fitting(name: string, schema): fc.Arbitrary<unknown> {
  if (schema.$ref) return fitting(name, contract.components.schemas[schema.$ref.split('/').pop()]);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((each) => fitting(name, each)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (Array.isArray(schema.type)) return fc.oneof(...schema.type.map((type) => fitting(name, { ...schema, type })));
  switch (schema.type) {
    case 'string':
      return mostly(fc.constantFrom(...(LIKELY_TEXT[name] ?? ['Me', 'You'])), oddText, 6);
    case 'integer':
    case 'number':
      return mostly(fc.oneof(fc.nat(2), fc.nat(12)), fc.constantFrom(...ODD_NUMBERS), 6);
    case 'boolean':
      return fc.boolean();
    case 'array':
      return fc.array(valueOf(name, schema.items), { maxLength: 5 });
    case 'object':
      return schema.additionalProperties
        ? fc.dictionary(mostly(fc.constantFrom('A', 'q', '?'), oddText), valueOf(name, schema.additionalProperties), {
            maxKeys: 2,
          })
        : fieldsOf(
            Object.entries(schema.properties).map(([key, each]) => [
              key,
              valueOf(key, each),
              schema.required?.includes(key),
            ]),
          );
    default:
      return fc.constant(null);
  }
}

const valueOf = (name: string, schema) => mostly(fitting(name, schema), junk, 25);

/** About two of the optional fields are given. */
function fieldsOf(fields: [name: string, value: fc.Arbitrary<unknown>, isRequired: boolean][]) {
  const absent = fc.constant(undefined);
  const chances = fields.map(([name, value, isRequired]) => [
    name,
    isRequired ? mostly(value, absent, 25) : mostly(absent, value, Math.ceil(fields.length / 3)),
  ]);
  return fc.record(Object.fromEntries(chances)) as fc.Arbitrary<Record<string, unknown>>;
}

function bodyOf({ requestBody }) {
  if (!requestBody) return fc.constant(undefined);
  const { schema, example } = requestBody.content['application/json'] ?? {};
  const whole = schema
    ? fc
        .tuple(fc.constantFrom({}, example), valueOf('', schema), fc.nat(5))
        .map(([base, value, die]) =>
          JSON.stringify(
            die === 0
              ? example
              : value?.constructor === Array || typeof value !== 'object'
                ? value
                : { ...base, ...JSON.parse(JSON.stringify(value)) },
          ),
        )
    : fc.constantFrom(...FILES);
  const cut = fc.tuple(whole, fc.nat()).map(([text, at]) => text.slice(0, at % text.length));
  return mostly(
    whole,
    fc.oneof(
      cut,
      fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    ),
  );
}

/** As text that a URL can hold, with a repeated parameter now and then. */
function queryOf(values: Record<string, unknown>) {
  const pairs = Object.entries(values).flatMap(([name, value]) =>
    value === undefined
      ? []
      : [value].flat().map((each) => [name, typeof each === 'string' ? each : JSON.stringify(each)]),
  );
  return new URLSearchParams(pairs).toString();
}

export const oddPathPart = oddText.map((text) => new URLSearchParams({ '': `_${text}` }).toString().slice(1));

export function requestsFor(operation) {
  const parametersIn = (place: string) =>
    fieldsOf(
      operation.parameters
        .filter((parameter) => parameter.in === place)
        .map(({ name, schema, required }) => [name, valueOf(name, schema), required]),
    );
  const headerText = (value: unknown) =>
    (typeof value === 'string' ? value : JSON.stringify(value)).replace(/[^ -~]/g, '?');
  const oddHeaders = fc.constantFrom(
    { 'content-type': 'multipart/form-data; boundary=x' },
    { 'content-type': 'multipart/form-data' },
    { 'content-type': ';;;' },
    { 'content-encoding': 'gzip' },
    { 'content-encoding': 'nothing known' },
    { authorization: 'Bearer' },
    { authorization: 'Bearer unknown' },
    { 'x-forwarded-for': '[::1]:1, %', 'x-request-id': '"', range: 'bytes=9-1' },
  );
  return fc.record({
    query: parametersIn('query').map(queryOf),
    headers: fc.tuple(parametersIn('header'), mostly(fc.constant({}), oddHeaders)).map(([own, odd]) => ({
      ...Object.fromEntries(
        Object.entries(own).flatMap(([name, value]) => (value === undefined ? [] : [[name, headerText(value)]])),
      ),
      ...odd,
    })),
    body: bodyOf(operation),
  });
}
