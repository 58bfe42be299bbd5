/** Any game survives each format that can hold it, and is written the same again. */
import fc from 'fast-check';
import { seededRandom } from '../../src/core/random';
import { countTiles } from '../../src/core/tiles';
import type { GameRecord } from '../../src/formats/game-record';
import { playableEventsBeforeTurn, replay } from '../../src/rules/state/replay';
import { allTiles, knownRack, seatsInPlay, type GameState } from '../../src/rules/state/state';
import { viewTurn } from '../../src/rules/state/view';
import { gamePlans, playOn, playRandomGame } from '../support/random-games';
import { read, write } from '../support/records';

/** The order that an exchange leaves the bag in is not saved until the next turn needs it. */
const withoutBags = ({ turns, ...state }) => ({
  ...state,
  turns: turns.map((turn) => ({ ...turn, event: { ...turn.event, bag: [] } })),
});

/** Half the time the whole game, and otherwise the game before one of its turns. */
function cutAt(whole: GameRecord, cut: number): GameRecord {
  const turn = 1 + (cut % (2 * whole.state.turns.length + 1));
  return { ...whole, ...replay(whole.state.setup, playableEventsBeforeTurn(whole.events, turn)) };
}

const otherThanPhonies = (warnings) => warnings.filter(({ code }) => code !== 'unknown-word');

test('JSON and .scrabble keep all of a game', () => {
  fc.assert(
    fc.property(gamePlans, fc.nat(), fc.constantFrom('classic', 'classic', 'strip'), (plan, cut, variant) => {
      const played = { ...cutAt(playRandomGame(plan, variant), cut), comments: ['', 'Naïve, but it wins.'] };
      for (const format of plan.kinds.length > 2 || variant === 'strip'
        ? (['json'] as const)
        : (['json', 'scrabble'] as const)) {
        const text = write(played, format);
        const { record, warnings } = read(text);
        expect(withoutBags(record.state)).toEqual(withoutBags(played.state));
        expect([record.seats, record.seed, record.comments]).toEqual([played.seats, played.seed, played.comments]);
        expect(['allow', 'challenge'].includes(plan.rules.invalidWord) ? otherThanPhonies(warnings) : warnings).toEqual(
          [],
        );
        expect(write(record, format)).toBe(text);
      }
    }),
    { numRuns: 250 },
  );
});

test("GCG keeps the board, the racks, the result and each seat's turns", () => {
  const asPass = (type: string) => (['forfeit', 'challenge-lost'].includes(type) ? 'pass' : type);
  // A withdrawal is written straight after its play, before its seat resigns.
  const outline = ({ board, seats, result, toMove, turns, bag, setup }: GameState) => ({
    board,
    result,
    bag: countTiles(bag),
    resolved: [setup.layout, setup.rackSize, setup.tileSet],
    toMove: result ? null : toMove,
    seats: seats.map(({ score, out, rack }, seat) => ({
      score,
      out,
      rack: result ? rack.length : rack,
      turns: turns
        .filter(({ event }) => event.seat === seat && event.type !== 'resign')
        .map(({ event, total }) => [asPass(event.type), event.score, total]),
    })),
  });
  const seen = new Set<string>();
  fc.assert(
    fc.property(gamePlans, fc.nat(), (plan, cut) => {
      const played = cutAt(playRandomGame(plan), cut);
      const text = write(played, 'gcg');
      const { record, warnings } = read(text);
      const [before, after] = [outline(played.state), outline(record.state)];
      // A finished record need not say which of the tiles left were on a rack.
      expect({ ...after, bag: after.result ? before.bag : after.bag }).toEqual(before);
      expect([record.seats.map(({ name }) => name), otherThanPhonies(warnings)]).toEqual([
        played.seats.map(({ name }) => name),
        [],
      ]);
      expect(write(record, 'gcg')).toBe(text);
      for (const { event } of played.state.turns) seen.add(event.type);
    }),
    { numRuns: 400 },
  );
  expect(seen.size).toBe(11);
});

test('CGP keeps the position', () => {
  fc.assert(
    fc.property(gamePlans, fc.nat(), (plan, cut) => {
      const played = cutAt(playRandomGame(plan), cut);
      const text = write(played, 'cgp');
      const { record } = read(text);
      expect(write(record, 'cgp')).toBe(text);
      const { board, bag, seats, toMove, scorelessInARow, setup, status, finisher } = played.state;
      expect(record.state).toMatchObject({
        board,
        scorelessInARow,
        setup: { layout: setup.layout, rackSize: setup.rackSize },
      });
      if (status !== 'active' || finisher !== null) return;
      expect(record.state.seats).toHaveLength(seatsInPlay(played.state).length);
      expect(record.state.seats[0]).toMatchObject({ rack: seats[toMove].rack, score: seats[toMove].score });
      // A resignation can put tiles in the bag while racks are short, and an import fills those.
      if (seats.every(({ out }) => !out)) expect(countTiles(record.state.bag)).toEqual(countTiles(bag));
    }),
    { numRuns: 200 },
  );
});

test('a record with partial racks can be played on, loses no tile, and keeps all of both parts', () => {
  const historyOf = ({ turns }: GameState) =>
    turns.map((turn) => viewTurn(turn, { seats: [0, 1, 2, 3], isSpectator: false }));
  let guessed = 0;
  fc.assert(
    fc.property(gamePlans, fc.nat(), fc.nat(), fc.nat(12), (plan, cut, laterCut, steps) => {
      const random = seededRandom(plan.seed);
      const played = cutAt(playRandomGame(plan), cut);
      const thinned = write(played, 'gcg')
        .replace(/^(>\S+ )[A-Z?]+(?= [^(])/gm, (whole, start) => (random(2) ? whole : `${start}UNKNOWN`))
        .replace(/^#rack.*\n/gm, (whole) => (random(2) ? whole : ''));
      const imported = read(thinned);
      expect(imported.warnings.filter(({ code }) => !['unknown-word', 'random-tiles'].includes(code))).toEqual([]);
      guessed += imported.record.state.turns.filter((turn) => knownRack(turn).length < turn.rackBefore.length).length;

      const game = cutAt({ ...imported.record, ...playOn(imported.record, steps, random) }, laterCut);
      expect(countTiles(allTiles(game.state))).toEqual(countTiles(allTiles(played.state)));
      for (const format of plan.kinds.length > 2 ? (['json'] as const) : (['json', 'scrabble'] as const)) {
        const text = write(game, format);
        const { record } = read(text);
        const [before, after] = [game.state, record.state].map((state) => [
          historyOf(state),
          state.seats,
          state.bag,
          state.result,
        ]);
        expect(after).toEqual(before);
        expect([write(record, format), write(record, 'gcg')]).toEqual([text, write(game, 'gcg')]);
      }
      expect(write(read(write(game, 'gcg')).record, 'gcg')).toBe(write(game, 'gcg'));
    }),
    { numRuns: 200 },
  );
  expect(guessed).toBeGreaterThan(500);
});

test('a record with wrong racks, cut at any turn and played on, opens again from each of its exports', () => {
  let doubts = 0;
  fc.assert(
    fc.property(gamePlans, fc.nat(), fc.nat(6), (plan, cut, steps) => {
      const random = seededRandom(plan.seed);
      const wrong = (rack: string) => [`${rack}E`, `Z${rack.slice(1)}`, rack.slice(1) || 'Q'][random(3)];
      const file = write(playRandomGame(plan), 'gcg').replace(
        /^(>\S+ |#rack\d )([A-Z?]+)(?= \S*\d| -|$)/gm,
        (whole, start, rack) => (random(5) === 0 && !rack.includes('?') ? start + wrong(rack) : whole),
      );
      const { record, warnings } = read(file);
      doubts += warnings.filter(({ code }) => code === 'impossible-rack').length;
      const earlier = cutAt(record, cut);
      const game = { ...earlier, ...playOn(earlier, steps, random) };
      for (const format of ['json', 'gcg', 'cgp'] as const) {
        const text = write(game, format);
        const { record: again } = read(text);
        expect([again.state.board, write(again, format)]).toEqual([game.state.board, text]);
      }
    }),
    { numRuns: 200 },
  );
  expect(doubts).toBeGreaterThan(200);
});
