import { Refusal } from '../../src/util/refusal';
import { World } from '../support/services';
import { refusalOf } from '../support/table';

const HOUR = 3_600_000;
/** The heartbeat's, and the housekeeper's. */
const IDLE_TIMERS = 2;
const HUMANS = [{ kind: 'human' }, { kind: 'human' }, { kind: 'human' }] as const;
const TEN_SECONDS = { seats: HUMANS.slice(1), rules: { clock: { initialMs: 10_000 } } };

let world: World;
beforeEach(() => (world = new World()));
afterEach(() => expect(world.faults).toEqual([]));

/** Holds back the next search until the test lets it go. */
function holdSearch() {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  world.beforeSearch = () => {
    world.beforeSearch = async () => {};
    return held;
  };
  return async () => {
    release();
    await new Promise(setImmediate);
    await world.time.advance(0);
  };
}

describe('clocks', () => {
  test('time is called unasked, and then no alarm is left', async () => {
    const me = world.create(TEN_SECONDS);
    await world.time.advance(10_000);
    expect(world.history(me)).toEqual([]);
    await world.time.advance(1);
    expect(world.game(me).state.result).toEqual({ reason: 'time', winners: [1] });
    expect([world.time.timerCount, world.store.dueGames(0, Infinity)]).toEqual([IDLE_TIMERS, []]);
  });

  test.each([
    [10_000, ['0 pass']],
    [10_001, ['0 resign', '0 time-penalty']],
  ])('a move that comes after %i ms, before the timer has fired, has one outcome', async (ms, history) => {
    const me = world.create(TEN_SECONDS);
    world.time.jump(ms);
    const pass = () => world.services.moves.pass(me);
    if (ms === 10_000) pass();
    else expect(refusalOf(pass).code).toBe('game-finished');
    await world.time.advance(1);
    expect(world.history(me)).toEqual(history);
  });

  test('time that is noticed late runs on to the next seat', () => {
    const me = world.create({ ...TEN_SECONDS, seats: HUMANS });
    world.time.jump(14_001);
    world.services.moves.pass(me);
    expect(world.game(me).state.seats.map(({ clockMs }) => clockMs)).toEqual([-1, 6000, 10_000]);
  });

  test('a deadline survives a crash, which gives back under a second and charges nobody for the outage', async () => {
    const me = world.create(TEN_SECONDS);
    await world.time.advance(4700);
    world.crashAndRestart(HOUR);
    await world.time.advance(6000);
    expect(world.history(me)).toEqual([]);
    await world.time.advance(1);
    expect(world.game(me).state.result?.reason).toBe('time');
  });

  test('a crash just after a move gives back nothing', async () => {
    const me = world.create(TEN_SECONDS);
    await world.time.advance(4700);
    world.services.moves.pass(me);
    world.crashAndRestart(HOUR);
    await world.time.advance(2000);
    world.services.moves.pass(me);
    expect(world.game(me).state.seats.map(({ clockMs }) => clockMs)).toEqual([5300, 8000]);
  });

  test('a request that finishes during a shutdown charges no game', async () => {
    const [me, other] = [world.create(TEN_SECONDS), world.create(TEN_SECONDS)];
    await world.time.advance(8000);
    world.services.stop();
    await world.time.advance(4000);
    world.services.moves.pass(other);
    world.crashAndRestart();
    await world.time.advance(2000);
    expect([world.history(me), world.history(other)]).toEqual([[], ['0 pass']]);
  });

  test('a computer that waits to be asked is not charged, and nor is the seat after it', async () => {
    const me = world.create({ rules: { ...TEN_SECONDS.rules, idleLimitMs: 20_000 } });
    await world.time.advance(1000);
    world.services.moves.pass(me);
    await world.time.advance(60_000);
    await world.services.moves.computerMove(me);
    world.crashAndRestart();
    await world.time.advance(2000);
    world.services.moves.pass(me);
    expect(world.game(me).state.seats.map(({ clockMs }) => clockMs)).toEqual([7000, 10_000]);
  });

  test('a deleted game leaves no alarm', () => {
    world.services.gameService.delete(world.create(TEN_SECONDS));
    expect(world.time.timerCount).toBe(IDLE_TIMERS);
  });
});

describe('autoplay', () => {
  const passToComputer = (options = {}) => {
    const me = world.create({ seed: 8, autoplay: true, ...options });
    world.services.moves.pass(me);
    return me;
  };

  test('is off by default', async () => {
    const me = passToComputer({ autoplay: undefined });
    await world.time.advance(5000);
    expect(world.history(me)).toEqual(['0 pass']);
  });

  test('a computer whose search dies with the server moves once after the restart', async () => {
    const release = holdSearch();
    const me = passToComputer();
    await world.time.advance(0);
    world.crashAndRestart();
    await world.time.advance(0);
    await release();
    world.crashAndRestart();
    await world.time.advance(0);
    expect(world.history(me)).toEqual(['0 pass', '1 play']);
  });

  test('it moves once when /computer-move races it', async () => {
    const release = holdSearch();
    const me = passToComputer();
    await world.time.advance(0);
    await world.services.moves.computerMove(me);
    await release();
    expect(world.history(me)).toEqual(['0 pass', '1 play']);
  });

  test('it searches again when the game changes under it', async () => {
    const release = holdSearch();
    const me = passToComputer();
    await world.time.advance(0);
    world.services.moves.shuffle(me);
    await world.time.advance(0);
    await release();
    expect(world.history(me)).toEqual(['0 pass', '1 play']);
  });

  test('its clock runs out while it thinks, and the late move is dropped', async () => {
    const release = holdSearch();
    const me = passToComputer({ rules: TEN_SECONDS.rules });
    await world.time.advance(10_001);
    expect(world.game(me).state.result).toEqual({ reason: 'time', winners: [0] });
    await release();
    expect(world.history(me)).toEqual(['0 pass', '1 resign', '1 time-penalty']);
  });

  test('its game may be deleted while it thinks', async () => {
    const release = holdSearch();
    const me = passToComputer();
    await world.time.advance(0);
    world.services.gameService.delete(me);
    await release();
    expect(world.time.timerCount).toBe(IDLE_TIMERS);
  });

  test('it tries again after a full queue and a dead worker, and reports only the worker', async () => {
    const failures = [new Refusal('busy', 'Busy.'), new Error('The worker died')];
    world.beforeSearch = async () => {
      if (failures.length > 0) throw failures.shift();
    };
    const me = passToComputer();
    await world.time.advance(5000);
    expect([world.history(me), world.faults.splice(0)]).toEqual([['0 pass', '1 play'], [new Error('The worker died')]]);
  });

  test('computers alone play to the end, and the last accepts the play that goes out', async () => {
    const seats = [{ kind: 'computer' }, { kind: 'computer' }] as const;
    const me = world.create({ seats, seed: 1, autoplay: true, rules: { preset: 'tournament' } });
    await world.time.advance(0);
    expect(world.history(me).slice(-3).join()).toMatch(/^\d play,\d pass,\d end-rack$/);
  });

  test.each([
    ['VVW', ['0 play', '0 withdrawn']],
    ['JOG', ['0 play']],
  ])('a computer out of turn checks %s', async (word, history) => {
    const seats = [...HUMANS.slice(1), { kind: 'computer' } as const];
    const me = world.create({
      seats,
      bag: `JOGVVWW${'E'.repeat(30)}`,
      autoplay: true,
      rules: { preset: 'tournament' },
    });
    world.services.moves.play(me, { at: '8G', word });
    await world.time.advance(5000);
    expect([world.history(me), world.game(me).state.toMove, world.store.dueGames()]).toEqual([history, 1, []]);
  });
});

test('with no autoplay, /computer-move challenges and then moves, or says what it did if it cannot', async () => {
  for (const isBusy of [false, true]) {
    const me = world.create({ bag: `VVWWJOGAEIOUST${'E'.repeat(9)}`, rules: { preset: 'tournament' } });
    world.services.moves.play(me, { at: '8G', word: 'VVW' });
    if (isBusy) world.beforeSearch = () => Promise.reject(new Refusal('busy', 'Busy.'));
    const { turns } = await world.services.moves.computerMove(me);
    expect(turns.map(({ event }) => event.type)).toEqual(isBusy ? ['withdrawn'] : ['withdrawn', 'play']);
  }
});
