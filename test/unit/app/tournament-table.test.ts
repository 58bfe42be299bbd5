/** What a pause and a no-show do to time, through races and crashes. */
import { checkCopiedGames } from '../../../src/app/games/copy-check';
import type { Game, LoggedEvent } from '../../../src/app/games/game';
import { GameRepository } from '../../../src/app/games/game-repository';
import { prepareGame, type GameOptions } from '../../../src/app/games/new-game';
import { liveViewFor } from '../../../src/app/games/queries';
import { timeLeftIn } from '../../../src/app/scheduling/time-left';
import { pauseEvents, resumeEvents, rulingEvents, tournamentTableLog } from '../../../src/app/tables/tournament-table';
import { MAX_GAME_CHANGES } from '../../../src/core/limits';
import { HOUR_MS } from '../../../src/util/durations';
import { TestApp } from '../../support/app';
import { catalog, rejectionOf } from '../../support/table';

const CLOCK = { rules: { clock: { initialMs: 5000 }, idleLimitMs: 4000 } };
const NO_SHOW_MS = 3000;

let app: TestApp;
beforeEach(async () => (app = await TestApp.start()));
afterEach(() => expect(app.errors).toEqual([]));

const repository = () => new GameRepository(app.database, app.time, app.services.uptime);

/** `kinds` has an H for a person and a C for a computer. It gives a command for each seat. */
async function table(kinds: string, options: GameOptions = {}, isPaused = false) {
  const { player: first } = await app.create({ name: 'Ann' });
  const players = [first, (await app.create({ name: 'Bob' })).player];
  const seats = players.map(({ id, name }, seat) =>
    kinds[seat] === 'H'
      ? ({ kind: 'human', name, playerId: id } as const)
      : ({ kind: 'computer', name, level: 'greedy' } as const),
  );
  const prepared = prepareGame({ seed: 8, ...options, seats: [{ kind: 'open' }, { kind: 'open' }] }, catalog, 40);
  const tournament = { id: 'cup', name: 'Cup', directorId: 'director', round: 1, noShowMs: NO_SHOW_MS };
  const start = { uptime: app.services.uptime.now(), addressGroup: 0, fixedDraw: true, isPaused };
  const { id } = await repository().create(async () => tournamentTableLog(prepared, seats, tournament, start));
  return players.map((player) => ({ gameId: id, player }));
}

async function started(kinds: string, options: GameOptions = {}) {
  const seats = await table(kinds, options);
  for (const [seat, me] of seats.entries()) if (kinds[seat] === 'H') await app.services.tables.ready(me, true);
  return seats;
}

function append({ gameId }: { gameId: string }, eventsOf: (game: Game, uptime: number) => LoggedEvent[]) {
  return repository().update(gameId, (change) => change.append(eventsOf(change.game, change.uptime)));
}

async function timesOf(me) {
  const [game, now] = [await app.game(me), app.services.uptime.now()];
  const { turnLeftMs, challengeWindowMs } = timeLeftIn(game, now);
  return { clockMs: liveViewFor(game, undefined, now).seats[0].clockMs, turnLeftMs, challengeWindowMs };
}

const resultOf = async (me) => (await app.game(me)).state.result;

describe('a pause', () => {
  test.each([false, true])('keeps the time that was used, and no more (with a crash: %s)', async (crashes) => {
    const [ann] = await started('HH', CLOCK);
    await app.time.advance(1700);
    await append(ann, pauseEvents);
    await app.time.advance(20_000);
    // The uptime goes back to its last save, which is from before the pause.
    if (crashes) await app.crashAndRestart(HOUR_MS);
    expect(await timesOf(ann)).toEqual({ clockMs: 3300, turnLeftMs: 2300 });
    await append(ann, resumeEvents);
    if (crashes) await app.crashAndRestart(HOUR_MS);
    expect(await timesOf(ann)).toEqual({ clockMs: 3300, turnLeftMs: 2300 });
    await app.time.advance(2299);
    expect(await app.history(ann)).toEqual([]);
    await app.time.advance(1);
    expect(await app.history(ann)).toEqual(['0 resign']);
  });

  test('is not charged to the move that follows it', async () => {
    const [ann] = await started('HH', CLOCK);
    for (const eventsOf of [pauseEvents, resumeEvents, pauseEvents, resumeEvents]) {
      await app.time.advance(eventsOf === pauseEvents ? 500 : 9000);
      await append(ann, eventsOf);
    }
    await app.services.moves.pass(ann);
    expect((await app.game(ann)).state.seats.map(({ clockMs }) => clockMs)).toEqual([4000, 5000]);
  });

  test('drops the move of a search that began before it, and the computer moves once it has ended', async () => {
    const [ann] = await started('HC', CLOCK);
    let searches = 0;
    app.beforeSearch = async () => void (++searches === 1 && (await append(ann, pauseEvents)));
    await app.services.moves.pass(ann);
    await app.time.advance(20_000);
    expect([searches, await app.history(ann)]).toEqual([1, ['0 pass']]);
    await append(ann, resumeEvents);
    await app.time.advance(1000);
    expect([await app.history(ann), (await timesOf(ann)).clockMs]).toEqual([['0 pass', '1 play'], 4000]);
  });

  test('refuses a request for a computer move whose search it overtakes', async () => {
    const [ann] = await started('HC');
    await app.services.moves.pass(ann);
    app.beforeSearch = async () => void (await append(ann, pauseEvents));
    expect(await rejectionOf(app.services.moves.computerMove(ann))).toMatchObject({ code: 'paused' });
  });

  test("holds back a computer's challenge", async () => {
    const [ann] = await started('HC', { rules: { invalidWord: 'challenge' } });
    await app.services.moves.play(ann, { at: '8H', word: 'XTA' });
    await append(ann, pauseEvents);
    await app.time.advance(20_000);
    expect(await app.history(ann)).toEqual(['0 play']);
    await append(ann, resumeEvents);
    await app.time.advance(0);
    expect((await app.history(ann)).at(1)).toBe('0 withdrawn');
  });

  test('stops a challenge window', async () => {
    const [ann] = await started('HH');
    const opened = (_game: Game, uptime: number) => [{ type: 'window-opened', end: uptime + 8000 } as const];
    const before = await append(ann, opened);
    await app.time.advance(1000);
    await append(ann, pauseEvents);
    await app.time.advance(20_000);
    expect((await append(ann, resumeEvents)).windowEnd).toBe(before.windowEnd! + 20_000);
  });

  test('does not begin in a game at its size limit, where it can still end, and where a ruling still fits', async () => {
    const [ann] = await started('HH');
    const atLimit = (eventsOf) =>
      repository().update(ann.gameId, async (change) => {
        change.game = { ...change.game, storedBytes: Number.MAX_SAFE_INTEGER / 2 };
        return change.append(eventsOf(change.game, change.uptime));
      });
    expect(pauseEvents({ ...(await app.game(ann)), version: MAX_GAME_CHANGES }, 0)).toEqual([]);
    await append(ann, pauseEvents);
    expect((await atLimit(resumeEvents)).isPaused).toBe(false);
    await atLimit((game, uptime) => rulingEvents(game, { reason: 'adjudication', winners: [1, 0] }, uptime));
    expect(await resultOf(ann)).toEqual({ reason: 'adjudication', winners: [0, 1] });
  });

  test('ends with a ruling, which charges the time from before it', async () => {
    const [ann] = await started('HH', CLOCK);
    await app.time.advance(1200);
    await append(ann, pauseEvents);
    await app.time.advance(20_000);
    const game = await append(ann, (now, uptime) => rulingEvents(now, { reason: 'forfeit', winners: [1] }, uptime));
    expect([game.isPaused, game.state.status, game.state.seats[0].clockMs]).toEqual([false, 'finished', 3800]);
  });
});

describe('a table that waits', () => {
  test.each([
    ['HH', [], []],
    ['HH', [1], [1]],
    ['HC', [], [1]],
  ])('of %s, with %j ready, is won by %j at the deadline', async (kinds, ready, winners) => {
    const seats = await table(kinds);
    for (const seat of ready) await app.services.tables.ready(seats[seat], true);
    await app.time.advance(NO_SHOW_MS - 1);
    expect(await resultOf(seats[0])).toBe(null);
    await app.time.advance(1);
    expect(await resultOf(seats[0])).toEqual({ reason: 'forfeit', winners });
  });

  test('refuses a late ready, even before its timer has fired', async () => {
    const [ann] = await table('HC');
    app.time.jump(NO_SHOW_MS);
    expect(await rejectionOf(app.services.tables.ready(ann, true))).toMatchObject({ code: 'game-finished' });
  });

  test('counts neither a pause nor an outage towards its deadline', async () => {
    const [ann] = await table('HH');
    await app.time.advance(1000);
    await append(ann, pauseEvents);
    await app.time.advance(20_000);
    await append(ann, resumeEvents);
    await app.crashAndRestart(HOUR_MS);
    expect(timeLeftIn(await app.game(ann), app.services.uptime.now()).readyLeftMs).toBe(NO_SHOW_MS - 1000);
    await app.time.advance(NO_SHOW_MS - 1001);
    expect(await resultOf(ann)).toBe(null);
    await app.time.advance(1);
    expect(await resultOf(ann)).toEqual({ reason: 'forfeit', winners: [] });
    // Each of its two players came with a game of their own.
    expect(await checkCopiedGames(app.stores, app.stores)).toBe(3);
  });

  test('takes ready while it is paused, and starts on resume with whole clocks', async () => {
    const [ann] = await table('HC', CLOCK, true);
    await app.services.tables.ready(ann, true);
    await app.time.advance(20_000);
    expect((await app.game(ann)).state.status).toBe('waiting');
    await append(ann, resumeEvents);
    await app.time.advance(100);
    expect(await timesOf(ann)).toEqual({ clockMs: 4900, turnLeftMs: 3900 });
  });

  test.each([false, true])('of two computers plays itself out (made paused: %s)', async (isPaused) => {
    const [ref] = await table('CC', { bag: 'CATDOGSEEEATINRS' }, isPaused);
    await app.time.advance(20_000);
    expect((await app.game(ref)).state.status).toBe(isPaused ? 'waiting' : 'finished');
    if (isPaused) await append(ref, resumeEvents);
    await app.time.advance(0);
    expect([(await resultOf(ref))?.reason, await app.stores.games.memberIdsOf(ref.gameId)]).toEqual([
      expect.stringMatching(/^(out|stalemate)$/),
      [],
    ]);
  });
});
