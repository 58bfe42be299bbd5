import { setImmediate as nextTick } from 'node:timers/promises';
import fc from 'fast-check';
import type { Command } from '../../src/app/games/command';
import type { Game } from '../../src/app/games/game';
import { gameFromRows } from '../../src/app/games/game-rows';
import { CHALLENGE_WINDOW_MS } from '../../src/app/moves/challenge-window';
import type { Player } from '../../src/app/players/player';
import { EMPTY } from '../../src/core/board';
import { seededRandom, shuffled, type Random } from '../../src/core/random';
import { countTiles, rackTileOf } from '../../src/core/tiles';
import type { RequestedPlay } from '../../src/rules/moves/placement';
import { Refusal } from '../../src/util/refusal';
import { TestApp } from '../support/app';
import { gamePlans, gridOfSide, randomAction, type Plan } from '../support/random-games';
import { alphabet, spell, tileSet } from '../support/table';

function deepFreeze(value: unknown) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
}

function typed(request: RequestedPlay) {
  const tiles =
    'tiles' in request
      ? request.tiles
      : request.word.map((tile, index) => ({ ...tile!, ...request.at, row: request.at.row + index }));
  return { tiles: tiles.map(({ row, col, letter, blank }) => ({ row, col, blank, letter: alphabet.symbol(letter) })) };
}

/** At a table this waits for people to challenge, and time here moves only when it is told to. */
async function computerMove({ services, time }: TestApp, game: Game, command: Command) {
  const request = services.moves.computerMove(command);
  const isAnswered = request.then(
    () => true,
    () => true,
  );
  if (game.windowEnd !== undefined && !(await Promise.race([isAnswered, nextTick(false)])))
    await time.advance(CHALLENGE_WINDOW_MS);
  return request;
}

/** Any request at all, most often from the player on turn. */
function randomRequest(app: TestApp, game: Game, players: Player[], random: Random) {
  const { tables, moves, chat } = app.services;
  const mover = game.seats[game.state.toMove];
  const onTurn = players.find(({ id }) => mover.kind === 'human' && id === mover.playerId);
  const isWaiting = game.state.status === 'waiting';
  const player = (!isWaiting && random(5) > 0 && onTurn) || players[random(players.length)];
  const command: Command = { gameId: game.id, player, expectedVersion: random(30) === 0 ? 0 : undefined };
  const roll = random(isWaiting ? 12 : 150);
  if (roll < 4) return tables.join(game.id, player, { name: `P${random(6)}` });
  if (roll < 8) return tables.ready(command, roll > 4);
  if (roll === 8) return tables.leave(command, random(2) === 0 ? undefined : random(5));
  if (roll === 9) return chat.say(command, ['', 'Hello'][random(2)]);
  if (roll === 12 || roll === 13) return moves.undo(command);
  if (roll > 145) return moves.shuffle(command);
  if (roll > 140 || (!onTurn && roll > 50)) return computerMove(app, game, command);
  const action = randomAction(game.state, random);
  if (action.type === 'play') return moves.play(command, typed(action.request));
  if (action.type === 'exchange') return moves.exchange(command, { tiles: spell(action.tiles) });
  return moves[action.type](command);
}

/** Checks every step, and adds what it meets to `seen`. */
async function playAndCheck({ seed, kinds, side, rackSize, tileCount, steps, rules }: Plan, seen: Set<string>) {
  const app = await TestApp.start();
  const random = seededRandom(seed);
  const bag = shuffled(tileSet.tiles, random).slice(0, tileCount);
  const seats = kinds.map((kind) => ({ kind: kind === 'human' && random(2) === 0 ? ('open' as const) : kind }));
  const options = {
    seats,
    seed,
    rackSize,
    rules,
    bag: spell(bag),
    layout: gridOfSide(side),
    autoplay: random(2) === 0,
  };
  const me = await app.create({ ...options, randomOrder: random(2) === 0 });
  const players = [me.player, ...(await Promise.all(kinds.map(() => app.services.players.create())))];
  const readLog = () => app.stores.games.readLog(me.gameId, 0, Infinity);
  const stored = async () => [await readLog(), await app.stores.chat.lastId(me.gameId), await app.stores.outbox.end()];

  for (let step = 0; step < steps + 30 && (await app.game(me)).state.status !== 'finished'; step++) {
    if (random(40) === 0) await app.crashAndRestart(random(100_000));
    await app.time.advance(random(600));
    const [before, storedBefore] = [await app.game(me), await stored()];
    deepFreeze(before);
    try {
      await randomRequest(app, before, players, random);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      seen.add(error.code);
      expect([(await app.game(me)) === before, await stored()]).toEqual([true, storedBefore]);
    }

    const game = await app.game(me);
    const { board, seats: standings, turns, result } = game.state;
    const onBoard = board.filter((tile) => tile !== EMPTY).map(rackTileOf);
    expect(countTiles([...onBoard, ...game.state.bag, ...standings.flatMap(({ rack }) => rack)])).toEqual(
      countTiles(bag),
    );
    const sumOf = (seat: number) => turns.reduce((sum, { event }) => sum + (event.seat === seat ? event.score : 0), 0);
    expect(standings.map(({ score }) => score)).toEqual(standings.map((_, seat) => sumOf(seat)));
    expect(JSON.stringify(gameFromRows(game.id, await readLog()))).toBe(JSON.stringify(game));
    for (const { type } of game.events) seen.add(type);
    if (game.undos.length > 0) seen.add('undone');
    if (result) seen.add(`ended by ${result.reason}`);
  }
  expect(app.errors).toEqual([]);
  await app.database.close();
}

test('after any request, tiles are conserved, scores add up, the log replays, and a refusal has changed nothing', async () => {
  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(gamePlans, (plan) => playAndCheck(plan, seen)),
    { numRuns: 120 },
  );
  const wanted = [
    ...'play exchange pass forfeit withdrawn challenge-failed challenge-bonus challenge-lost'.split(' '),
    ...'resign shuffle elapsed time-penalty end-rack undone'.split(' '),
    ...'out bag-empty stalemate resignation time challenge'.split(' ').map((reason) => `ended by ${reason}`),
    ...'invalid-request forbidden stale-version not-your-turn game-not-started game-started name-taken'.split(' '),
    ...'table-full nothing-to-challenge invalid-words not-connected bag-too-small'.split(' '),
  ];
  expect(wanted.filter((kind) => !seen.has(kind))).toEqual([]);
});
