import { timeLeftIn } from '../../../src/app/scheduling/time-left';
import { Refusal } from '../../../src/util/refusal';
import { TestApp } from '../../support/app';
import { rejectionOf } from '../../support/table';

const HOUR = 3_600_000;
/** Those of the uptime, the outbox, the deadlines, the cache, the keys, players' games, notifications and reminders. */
const IDLE_TIMERS = 8;
const HUMANS = [{ kind: 'human' }, { kind: 'human' }, { kind: 'human' }] as const;
const TEN_SECONDS = { seats: HUMANS.slice(1), rules: { clock: { initialMs: 10_000 } } };

let app: TestApp;
beforeEach(async () => (app = await TestApp.start()));
afterEach(() => expect(app.errors).toEqual([]));

/** Holds back the next search until the test lets it go. */
function holdSearch() {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  app.beforeSearch = () => {
    app.beforeSearch = async () => {};
    return held;
  };
  return async () => {
    release();
    await new Promise(setImmediate);
    await app.time.advance(0);
  };
}

describe('clocks', () => {
  test('time is called unasked, and then no timer is left', async () => {
    const me = await app.create(TEN_SECONDS);
    await app.time.advance(10_000);
    expect(await app.history(me)).toEqual([]);
    await app.time.advance(1);
    expect((await app.game(me)).state.result).toEqual({ reason: 'time', winners: [1] });
    expect([app.time.timerCount, await app.stores.schedule.dueBetween(0, Infinity)]).toEqual([IDLE_TIMERS, []]);
  });

  test.each([
    [10_000, ['0 pass']],
    [10_001, ['0 resign']],
  ])('a move that comes after %i ms, before the timer has fired, has one outcome', async (ms, history) => {
    const me = await app.create(TEN_SECONDS);
    app.time.jump(ms);
    const pass = () => app.services.moves.pass(me);
    if (ms === 10_000) await pass();
    else expect((await rejectionOf(pass())).code).toBe('game-finished');
    await app.time.advance(1);
    expect(await app.history(me)).toEqual(history);
  });

  test('time that is noticed late runs on to the next seat', async () => {
    const me = await app.create({ ...TEN_SECONDS, seats: HUMANS });
    app.time.jump(14_001);
    await app.services.moves.pass(me);
    expect((await app.game(me)).state.seats.map(({ clockMs }) => clockMs)).toEqual([-1, 6000, 10_000]);
  });

  test('a deadline survives a crash, which gives back under a second and charges nobody for the outage', async () => {
    const me = await app.create(TEN_SECONDS);
    await app.time.advance(4700);
    await app.crashAndRestart(HOUR);
    await app.time.advance(6000);
    expect(await app.history(me)).toEqual([]);
    await app.time.advance(1);
    expect((await app.game(me)).state.result?.reason).toBe('time');
  });

  test('a crash just after a move gives back nothing', async () => {
    const me = await app.create(TEN_SECONDS);
    await app.time.advance(4700);
    await app.services.moves.pass(me);
    await app.crashAndRestart(HOUR);
    await app.time.advance(2000);
    await app.services.moves.pass(me);
    expect((await app.game(me)).state.seats.map(({ clockMs }) => clockMs)).toEqual([5300, 8000]);
  });

  test('a request that finishes during a shutdown charges no game', async () => {
    const [me, other] = [await app.create(TEN_SECONDS), await app.create(TEN_SECONDS)];
    await app.time.advance(8000);
    await app.services.stop();
    await app.time.advance(4000);
    await app.services.moves.pass(other);
    await app.crashAndRestart();
    await app.time.advance(2000);
    expect([await app.history(me), await app.history(other)]).toEqual([[], ['0 pass']]);
  });

  test('a computer that waits to be asked is not charged, and nor is the seat after it', async () => {
    const me = await app.create({ rules: { ...TEN_SECONDS.rules, idleLimitMs: 20_000 } });
    await app.time.advance(1000);
    await app.services.moves.pass(me);
    await app.time.advance(60_000);
    await app.services.moves.computerMove(me);
    await app.crashAndRestart();
    await app.time.advance(2000);
    await app.services.moves.pass(me);
    expect((await app.game(me)).state.seats.map(({ clockMs }) => clockMs)).toEqual([7000, 10_000]);
  });

  test('a deleted game leaves no timer', async () => {
    const me = await app.create(TEN_SECONDS);
    await app.time.advance(0);
    expect(app.time.timerCount).toBe(IDLE_TIMERS + 1);
    await app.services.games.delete(me);
    await app.time.advance(0);
    expect(app.time.timerCount).toBe(IDLE_TIMERS);
  });
});

describe('autoplay', () => {
  const passToComputer = async (options = {}) => {
    const me = await app.create({ seed: 8, autoplay: true, ...options });
    await app.services.moves.pass(me);
    return me;
  };

  test('is off by default', async () => {
    const me = await passToComputer({ autoplay: undefined });
    await app.time.advance(5000);
    expect(await app.history(me)).toEqual(['0 pass']);
  });

  test('a computer whose search dies with the server moves once after the restart', async () => {
    const release = holdSearch();
    const me = await passToComputer();
    await app.time.advance(0);
    await app.crashAndRestart();
    await app.time.advance(0);
    await release();
    await app.crashAndRestart();
    await app.time.advance(0);
    expect(await app.history(me)).toEqual(['0 pass', '1 play']);
  });

  test('it moves once when /computer-move races it', async () => {
    const release = holdSearch();
    const me = await passToComputer();
    await app.time.advance(0);
    await app.services.moves.computerMove(me);
    await release();
    expect(await app.history(me)).toEqual(['0 pass', '1 play']);
  });

  test('it searches again when the game changes under it', async () => {
    const release = holdSearch();
    const me = await passToComputer();
    await app.time.advance(0);
    await app.services.moves.shuffle(me);
    await app.time.advance(0);
    await release();
    expect(await app.history(me)).toEqual(['0 pass', '1 play']);
  });

  test('it pays for its search, and nothing for a refusal or the wait for a worker', async () => {
    app.searchMs = 400;
    app.beforeSearch = () => Promise.reject(new Refusal('busy', 'Busy.'));
    const me = await passToComputer({ rules: { ...TEN_SECONDS.rules, idleLimitMs: 5000 } });
    await app.time.advance(20_000);
    const release = holdSearch();
    await app.time.advance(20_000);
    expect(timeLeftIn(await app.game(me), app.services.uptime.now())).toEqual({ turnLeftMs: 5000 });
    await release();
    await app.crashAndRestart();
    await app.time.advance(1000);
    const { game } = await app.services.moves.pass(me);
    expect([await app.history(me), game.state.seats.map(({ clockMs }) => clockMs)]).toEqual([
      ['0 pass', '1 play', '0 pass'],
      [9000, 9600],
    ]);
  });

  test('it loses on time if its search alone takes longer than it has', async () => {
    app.searchMs = 5;
    const me = await passToComputer({ rules: { clock: { initialMs: 2 } } });
    await app.time.advance(0);
    expect([await app.history(me), (await app.game(me)).state.result]).toEqual([
      ['0 pass', '1 resign'],
      { reason: 'time', winners: [0] },
    ]);
  });

  test('its game may be deleted while it thinks', async () => {
    const release = holdSearch();
    const me = await passToComputer();
    await app.time.advance(0);
    await app.services.games.delete(me);
    await release();
    expect(app.time.timerCount).toBe(IDLE_TIMERS);
  });

  test('it tries again after a full queue and a dead worker, and reports only the worker', async () => {
    const failures = [new Refusal('busy', 'Busy.'), new Error('The worker died')];
    app.beforeSearch = async () => {
      if (failures.length > 0) throw failures.shift();
    };
    const me = await passToComputer();
    await app.time.advance(5000);
    expect([await app.history(me), app.errors.splice(0)]).toEqual([
      ['0 pass', '1 play'],
      [new Error('The worker died')],
    ]);
  });

  test('computers alone play to the end, and the last accepts the play that goes out', async () => {
    const seats = [{ kind: 'computer' }, { kind: 'computer' }] as const;
    const me = await app.create({ seats, seed: 1, autoplay: true, rules: { preset: 'tournament' } });
    await app.time.advance(0);
    expect((await app.history(me)).slice(-3).join()).toMatch(/^\d play,\d pass,\d end-rack$/);
  });

  test.each([
    ['VVW', ['0 play', '0 withdrawn']],
    ['JOG', ['0 play']],
  ])('a computer out of turn checks %s', async (word, history) => {
    const seats = [...HUMANS.slice(1), { kind: 'computer' } as const];
    const me = await app.create({
      seats,
      bag: `JOGVVWW${'E'.repeat(30)}`,
      autoplay: true,
      rules: { preset: 'tournament' },
    });
    await app.services.moves.play(me, { at: '8G', word });
    await app.time.advance(5000);
    expect([
      await app.history(me),
      (await app.game(me)).state.toMove,
      await app.stores.schedule.dueBetween(0, Infinity),
    ]).toEqual([history, 1, []]);
  });
});

test('with no autoplay, /computer-move challenges and then moves, or says what it did if it cannot', async () => {
  for (const isBusy of [false, true]) {
    const me = await app.create({ bag: `VVWWJOGAEIOUST${'E'.repeat(9)}`, rules: { preset: 'tournament' } });
    await app.services.moves.play(me, { at: '8G', word: 'VVW' });
    if (isBusy) app.beforeSearch = () => Promise.reject(new Refusal('busy', 'Busy.'));
    const { turns } = await app.services.moves.computerMove(me);
    expect(turns.map(({ event }) => event.type)).toEqual(isBusy ? ['withdrawn'] : ['withdrawn', 'play']);
  }
});
