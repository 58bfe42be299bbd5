import { readdirSync } from 'node:fs';
import { breakingChanges } from '../../support/breaking-changes';
import { contract } from '../../support/contract';
import { readData } from '../../support/files';

const copies = readdirSync('test/data/contracts').sort((a, b) => parseInt(a) - parseInt(b));
const readCopy = (name: string) => JSON.parse(readData(`contracts/${name}`));

test.each(copies)('a program that was written against %s keeps working', (name) => {
  expect(breakingChanges(readCopy(name), contract)).toEqual([]);
});

test('all that the contract has gained is in the newest copy (if not, add the next to test/data/contracts)', () => {
  // Going back to the copy would break whatever the contract has gained since.
  const gains = breakingChanges(contract, readCopy(copies.at(-1)!));
  expect(gains.map((gain) => `The copy is behind: going back to it, ${gain}`)).toEqual([]);
});

function breaksAfter(change: (parts) => unknown) {
  const next = JSON.parse(JSON.stringify(contract));
  const [play, list] = [next.paths['/v1/games/{id}/play'].post, next.paths['/v1/games'].get];
  change({ ...next.components.schemas, ...next, play, list });
  return breakingChanges(contract, next);
}

test.each<[string, (parts) => unknown]>([
  ['/v1/limits has gone', ({ paths }) => delete paths['/v1/limits']],
  ['another operationId', ({ play }) => (play.operationId = 'move')],
  ['another securitySchemes', ({ components }) => (components.securitySchemes.bearer.scheme = 'basic')],
  ['another servers', ({ servers }) => (servers[0].url = '/api')],
  ['202 is a new kind of success', ({ play }) => (play.responses[202] = play.responses[200])],
  ['createdAt has another format', ({ Game }) => (Game.properties.createdAt.format = 'date')],
  ['needs a token now', ({ list }) => list.security.shift()],
  ['cursor has gone', ({ list }) => list.parameters.splice(2, 1)],
  ['open is required now', ({ list }) => (list.parameters[0].required = true)],
  ['limit has another default', ({ list }) => (list.parameters[1].schema.default = 5)],
  ['limit may no longer be above 50', ({ list }) => (list.parameters[1].schema.maximum = 50)],
  ['rackSize may no longer be below 2', ({ NewGameRequest }) => (NewGameRequest.properties.rackSize.minimum = 2)],
  ['bingoBonus may now be above 10000', ({ Rules }) => delete Rules.properties.bingoBonus.maximum],
  ['needs a body now', ({ paths }) => (paths['/v1/games'].post.requestBody.required = true)],
  ['200 has gone', ({ play }) => delete play.responses[200]],
  ['lost the code gap', ({ play }) => (play.responses[422].description = '- `hole`: A gap.')],
  ['lost the header Location', ({ paths }) => delete paths['/v1/games'].post.responses[201].headers],
  ['dryRun has gone', ({ PlayRequest }) => delete PlayRequest.properties.dryRun],
  ['word is required now', ({ PlayRequest }) => (PlayRequest.required = ['word'])],
  ['word has another maxLength', ({ PlayRequest }) => (PlayRequest.properties.word.maxLength = 15)],
  ['at takes only some values now', ({ PlayRequest }) => (PlayRequest.properties.at.enum = ['8H'])],
  ['tiles may no longer be string', ({ Tiles }) => Tiles.anyOf.shift()],
  ['level has lost the value expert', ({ Level }) => Level.enum.pop()],
  ['game.seats[].rack has gone', ({ Seat }) => delete Seat.properties.rack],
  ['game.bagCount is optional now', ({ Game }) => Game.required.splice(Game.required.indexOf('bagCount'), 1)],
  ['game.version may now be null', ({ Game }) => (Game.properties.version.type = ['integer', 'null'])],
  ['event-stream.presence has gone', ({ StreamEvents }) => delete StreamEvents.properties.presence],
  ['tileValues.* may now be string', ({ TileNumbers }) => (TileNumbers.additionalProperties.type = 'string')],
])('this is a break: %s', (message, change) => {
  expect(breaksAfter(change)).toContainEqual(expect.stringContaining(message));
});

test('additions and new wording are no break', () => {
  const grow = ({ paths, play, list, Game, PlayRequest, Level }) => {
    paths['/v1/news'] = { get: list };
    list.parameters.push({ in: 'query', name: 'colour', schema: { type: 'string' } });
    play.responses[422].description += '- `too-clever`: New.\n';
    Game.properties.rating = { type: 'number' };
    Game.required.push('rating');
    PlayRequest.properties.note = { type: 'string' };
    PlayRequest.properties.index.type = ['number', 'null'];
    list.parameters[1].schema.maximum = 500;
    Level.enum.push('wizard');
    Level.description = 'Other words.';
  };
  expect(breaksAfter(grow)).toEqual([]);
});
