import { secureRandom, seededRandom, shuffled } from '../../core/random';
import { invalidFile, onLine } from '../../util/refusal';
import type { Result } from '../../rules/state/events';
import { deal, startGame } from '../../rules/state/opening';
import { isRecordedMove } from '../../records/recorded-turn';
import { Transcriber } from '../../records/record-replayer';
import { EXTRAS_NAME } from '../setup-extras';
import { readOutfit, SUPER_LAYOUT, type Outfit, type OutfitNames } from '../named-setup';
import { askedLexicon, checkWords } from '../lexicon-checks';
import { drawnAtRandom, type ReadOptions, type ReadResult } from '../game-record';
import { readRack, readTurn, type WrittenTurn } from '../written-turn';
import { parseGcg, type GcgFile, type Placed } from './parse';
import { playersOf, withSeats } from './players';
import { GAME_TYPE, keptPragmas, OUTFIT_PRAGMAS } from './pragmas';
import { betterTileSet } from './tile-set-guess';

function outfitOf({ settings, turns, racks }: GcgFile, seatCount: number, options: ReadOptions): Outfit {
  const setting = (part: keyof OutfitNames): string | undefined =>
    settings.get(OUTFIT_PRAGMAS[part])?.value || undefined;
  const isSuper = settings.get(GAME_TYPE)?.value.endsWith('_super');
  const layout = setting('layout') ?? (isSuper ? SUPER_LAYOUT : undefined);
  const names = { lexicon: setting('lexicon'), tileSet: setting('tileSet'), extras: setting('extras'), layout };
  return readOutfit(options, names, {
    seatCount,
    rules: { preset: options.preset ?? 'tournament' },
    tileTexts: [...turns.flatMap(({ rack = '', word = '' }) => [rack, word]), ...racks.map(({ value }) => value)],
    blame: (part, step) => onLine(settings.get(OUTFIT_PRAGMAS[part])?.line ?? 1, step),
  });
}

/** A `#rack` serves the seat's next move, if that has no rack of its own. Those with no move after them are returned. */
function applyRacks({ racks }: GcgFile, turns: WrittenTurn[], seatCount: number): Placed<string>[] {
  const last = new Array<Placed<string>>(seatCount).fill({ value: '', line: 1 });
  for (const { seat, turnsBefore, value, line } of racks) {
    if (seat >= seatCount) throw invalidFile(line, `There is no #player${seat + 1} to hold this rack.`);
    const next = turns.find((turn, index) => index >= turnsBefore && turn.seat === seat && isRecordedMove(turn));
    if (next) next.rack ||= value;
    else last[seat] = { value, line };
  }
  return last;
}

function statedResult({ ending }: GcgFile, seatCount: number): Result | undefined {
  if (ending?.value.winners.some((seat) => seat >= seatCount))
    throw invalidFile(ending.line, 'There is no such winner.');
  return ending?.value;
}

function replayFile(file: GcgFile, options: ReadOptions): ReadResult {
  const players = playersOf(file);
  const lines = file.turns.map(({ line }) => line);
  const written = withSeats(players, file.turns);
  const lastRacks = applyRacks(file, written, players.length);
  const { lexicon, setup, tiles, warnings } = outfitOf(file, players.length, options);
  const turns = written.map((turn, index) => onLine(lines[index], () => readTurn(setup, turn)));

  const random = seededRandom(secureRandom(2 ** 32), secureRandom(2 ** 32));
  const dealt = onLine(file.settings.get(EXTRAS_NAME)?.line ?? 1, () => deal(setup, shuffled(tiles, random)));
  const toMove = turns.find(isRecordedMove)?.seat ?? file.racks.at(0)?.seat ?? 0;
  const opened = startGame(setup, { ...dealt, named: players.map(() => []), toMove });
  const racks = lastRacks.map(({ value, line }) => onLine(line, () => readRack(setup, value)));
  const transcriber = new Transcriber(opened, turns, racks, random);
  lines.forEach((line, index) => {
    warnings.push(...onLine(line, () => transcriber.takeTurn()).map((doubt) => ({ ...doubt, line, turn: index + 1 })));
  });
  transcriber.dealLastRacks().forEach((doubt, seat) => {
    const line = lastRacks[seat].value ? lastRacks[seat].line : lines.at(-1);
    if (doubt) warnings.push({ ...doubt, line });
  });
  const game = transcriber.finish(statedResult(file, players.length));

  const seats = players.map(({ name }) => ({ kind: 'human' as const, name }));
  const heading = { nicknames: players.map(({ nickname }) => nickname), pragmas: keptPragmas(file.heading, options) };
  const unknownWords = checkWords(lexicon, game).map((warning) => ({
    ...warning,
    line: lines.at((warning.turn ?? 0) - 1),
  }));
  return {
    record: { ...game, lexicon, seats, heading, comments: [] },
    warnings: [...warnings, ...unknownWords, ...drawnAtRandom(game.state.result ? 0 : transcriber.guessedCount)],
  };
}

export function readGcgFile(text: string, options: ReadOptions): ReadResult {
  const file = parseGcg(text);
  const read = replayFile(file, options);
  const lexicon = askedLexicon(options, { id: file.settings.get(OUTFIT_PRAGMAS.lexicon)?.value ?? '' });
  const isSettled =
    options.tileSet ?? lexicon ?? file.settings.get(OUTFIT_PRAGMAS.tileSet) ?? file.settings.get(EXTRAS_NAME);
  const tileSet = isSettled ? undefined : betterTileSet(options.library, read.record.state);
  if (!tileSet) return read;
  const { record, warnings } = replayFile(file, { ...options, tileSet });
  const message = `No tile set is named, and the scores are those of the ${tileSet.id} tiles, so they are used.`;
  return { record, warnings: [{ code: 'tile-set-guessed', message }, ...warnings] };
}
