/** The ranges in the contract are those that the server keeps. */
import { expectProblem, useServer } from '../../support/api';
import { pairedClub } from '../../support/club';
import { contract } from '../../support/contract';

const nobody = useServer({ SCRABBLE_MAX_SEARCH_MS: '600000' });

/** A square off the board, a round or pairing that does not exist, or another version, has a refusal of its own. */
const UNBOUNDED = /(row|col|index|number|expectedVersion)$/;
/** The game at hand lowers these maximums. */
const UP_TO_THE_GAME = /^(seat|turn|minSeats)$/;
/** What else a body needs for that field to count. */
const COMPANIONS = {
  multipliers: { variant: 'strip' },
  clock: { initialMs: 1000 },
  timeMs: { samples: 1 },
  count: { tiles: undefined },
  minutesOver: { racks: ['Q'] },
};
/** The fields that an ordinary game does not take, or not from their minimum. */
const FOR_ONE_MANUAL_SEAT = /(play score|exchange count|finish minutesOver\.0|fork minSeats)$/;

interface NumberField {
  path: string[];
  minimum?: number;
  maximum?: number;
}

function numbersIn(schema, path: string[] = []): NumberField[] {
  if (schema.$ref) return numbersIn(contract.components.schemas[schema.$ref.split('/').pop()], path);
  if ([schema.type].flat().includes('integer')) return [{ path, ...schema }];
  const parts = { ...schema.properties, ...(schema.items && { 0: schema.items }) };
  if (schema.additionalProperties?.type) parts.A = schema.additionalProperties;
  return [
    ...(schema.anyOf ?? []).flatMap((each) => numbersIn(each, path)),
    ...Object.entries(parts).flatMap(([name, part]) => numbersIn(part, [...path, name])),
  ];
}

const fields = Object.entries<object>(contract.paths).flatMap(([template, methods]) =>
  Object.entries(methods).flatMap(([method, { parameters, requestBody }]) => {
    const { schema = {}, example } = requestBody?.content['application/json'] ?? {};
    const inQuery = parameters.flatMap(({ name, schema }) => numbersIn(schema, [name]));
    return [...inQuery, ...numbersIn(schema)]
      .map((field) => ({ ...field, name: field.path.join('.'), method, template, example }))
      .filter(({ name }) => !UNBOUNDED.test(name));
  }),
);

function nested([key, ...rest]: string[], value: number) {
  const inner = rest.length === 0 ? value : nested(rest, value);
  return key === '0' ? [inner] : { [key]: key === 'clock' ? { ...COMPANIONS.clock, ...inner } : inner };
}

test('the contract has numbers in bodies, in rules and in queries', () => {
  expect(fields.map(({ name }) => name)).toEqual(expect.arrayContaining(['plies', 'rules.clock.initialMs', 'after']));
});

test.each(fields)('$method $template takes $name from $minimum to $maximum', async (field) => {
  const { method, template, example, path, name, minimum = NaN, maximum = NaN } = field;
  const send = async (value: number) => {
    if (template.startsWith('/v1/tournaments') && method !== 'get') {
      const { id, director } = await pairedClub(nobody, { overTheBoard: !name.startsWith('noShow') });
      const url = template.replace('{id}', id).replace('{number}', '1').replace('{index}', '0');
      const body = { ...example, ...nested(path, value) };
      if (body.scores) body.scores.push(0);
      if (body.game) Object.assign(body.game, COMPANIONS[path[1]]);
      return director.request(method as 'post', url).send(body);
    }
    const me = await nobody.create(
      FOR_ONE_MANUAL_SEAT.test(`${template} ${name}`) ? { manual: true, mode: 'human' } : { seed: 8 },
    );
    const url = template.replace('{id}', template.includes('games') ? me.id : 'english');
    if (method === 'get') return me.client.get(`${url}?letters=at&${name}=${value}`);
    if (url === '/v1/cards' && name === 'seat') return me.client.post(url, { game: me.id, seat: value });
    const companions = name === 'timeMs' && !url.endsWith('simulation') ? {} : COMPANIONS[path[0]];
    return me.client.post(url, { ...example, ...companions, ...nested(path, value) });
  };
  // So large a multiplier is within its range, but makes scores too large to count.
  const inside = UP_TO_THE_GAME.test(name) || name.endsWith('multipliers.0') ? [minimum] : [minimum, maximum];
  for (const value of inside) expect([value, (await send(value)).status]).not.toEqual([value, 400]);
  for (const value of [minimum - 1, maximum + 1]) {
    expect(expectProblem(await send(value), 400, 'invalid-request').errors[0].field).toBe(name);
  }
});
