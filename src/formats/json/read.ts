import { parseLayoutRows } from '../../catalog/layout-file';
import { Alphabet } from '../../core/alphabet';
import { EMPTY } from '../../core/board';
import { BLANK, type Tile } from '../../core/tiles';
import { isTimed } from '../../rules/clock';
import { createSetup, type Setup } from '../../rules/setup';
import { isRuling, type Position } from '../../rules/state/events';
import { startGame } from '../../rules/state/opening';
import type { Outcome } from '../../rules/state/replay';
import { JsonSource } from '../../util/json-source';
import { oneLine, plural, printable, quoted, splitLines } from '../../util/text';
import type { ReadOptions, ReadResult } from '../game-record';
import { keptPragmas } from '../gcg/pragmas';
import { checkWords, chooseLexicon } from '../lexicon-checks';
import { readRacksAndBag } from './racks-and-bag';
import { replayRecord } from './record';
import { EMPTY_SQUARE, FORMAT_NAME, gameSchema, type JsonGame } from './schema';
import { replayTurns } from './turns';

function readShape(source: JsonSource): JsonGame {
  if ((source.value as Partial<JsonGame> | null)?.format === FORMAT_NAME) return source.parseWith(gameSchema);
  throw source.errorAt([], 'This JSON is not a saved game. Save one with /export?format=json.');
}

function readSetup(source: JsonSource, game: JsonGame, { catalog }: ReadOptions): Setup {
  const { variant, seats, layout, start, multipliers, rackSize, tileValues, rules } = game;
  const tileSet = catalog.findTileSet(game.tileSet);
  if (!tileSet) throw source.errorAt(['tileSet'], `this server has no tile set ${quoted(game.tileSet)}.`);
  const grid = layout && parseLayoutRows(layout);
  return source.at([], () =>
    createSetup({ variant, seatCount: seats.length, tileSet, grid, start, multipliers, rackSize, tileValues, rules }),
  );
}

function readBoard(source: JsonSource, { layout, tileSet }: Setup, rows: readonly string[]): Tile[] {
  if (rows.length !== layout.rows)
    throw source.errorAt(['opening', 'board'], `expected ${plural(layout.rows, 'row')}.`);
  return rows.flatMap((text, row) => {
    const path = ['opening', 'board', row];
    const symbols = Alphabet.of(tileSet).split(text);
    if (symbols.length !== layout.cols) throw source.errorAt(path, `expected ${plural(layout.cols, 'square')}.`);
    return symbols.map((symbol) => {
      const tile = symbol === EMPTY_SQUARE ? EMPTY : Alphabet.of(tileSet).tile(symbol);
      if (tile === undefined || tile === BLANK) throw source.errorAt(path, `${quoted(symbol)} is no letter.`);
      return tile;
    });
  });
}

function readOpening(source: JsonSource, setup: Setup, opening: JsonGame['opening']): Position {
  const { scores, scorelessTurns } = opening;
  if (scores.length !== setup.seatCount) throw source.errorAt(['opening', 'scores'], 'expected one for each seat.');
  const isResigned = setup.seatCount <= 2 && opening.racks.some((rack) => rack.trim() === '');
  const racksAndBag = readRacksAndBag(source, 'opening', setup, opening, isResigned);
  return { ...racksAndBag, board: readBoard(source, setup, opening.board), scores, scorelessTurns };
}

function checkResult(source: JsonSource, { result }: JsonGame, { state }: Outcome): void {
  if (result?.winners.some((seat) => seat >= state.seats.length)) throw source.errorAt(['result'], 'no such seat.');
  if (!result || (result.reason === state.result?.reason && String(result.winners) === String(state.result.winners)))
    return;
  throw source.errorAt(
    ['result'],
    `the turns lead to ${state.result ? JSON.stringify(state.result) : 'an unfinished game'}.`,
  );
}

function checkManual(source: JsonSource, { manual, seats, turns }: JsonGame, { rules }: Setup): void {
  if (!manual || (turns.length === 0 && seats.every(({ kind }) => kind === 'human') && !isTimed(rules))) return;
  throw source.errorAt(['manual'], 'such a game has only human seats, no clock, and all its turns under "record".');
}

/** Replays the game through the rules. `firstLine` is where the text begins in its file. */
export function readJsonGame(text: string, options: ReadOptions, firstLine = 1): ReadResult {
  const source = new JsonSource(text, firstLine);
  const json = readShape(source);
  const setup = readSetup(source, json, options);
  checkManual(source, json, setup);
  const isRuledOn = isRuling(json.result) && !json.record && json.turns.length === 0;
  const opened = startGame(setup, readOpening(source, setup, json.opening), isRuledOn);
  const recorded = json.record && replayRecord(source, opened, json.record);
  const game = replayTurns(source, recorded?.game ?? opened, json);
  checkResult(source, json, game);

  const { lexicon, warnings } = chooseLexicon(options, json.lexicon, setup.tileSet);
  if (options.preset)
    warnings.push({ code: 'preset-ignored', message: 'The file holds its own rules, and they stand.' });
  const comments = (json.comments ?? []).flatMap((comment) => splitLines(`${comment}\n`)).map(printable);
  const heading = json.heading && {
    ...json.heading,
    pragmas: keptPragmas(json.heading.pragmas.map(oneLine), { lexicon: options.lexicon }),
  };
  const { seats, seed, autoplay, manual } = json;
  const record = { ...game, lexicon, heading, seats, seed, autoplay, manual, comments };
  return { record, warnings: [...warnings, ...(recorded?.warnings ?? []), ...checkWords(lexicon, game)] };
}
