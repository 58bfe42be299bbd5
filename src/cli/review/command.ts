import { Command, Option } from 'commander';
import type { Review } from '../../analysis/review/quick-review';
import { reviewFile } from '../../analysis/review/file';
import { REVIEW_MS } from '../../analysis/review/input';
import { MoveGenerator } from '../../engine/movegen/move-generator';
import type { GameRecord } from '../../formats/game-record';
import { readSettings } from '../../server/settings';
import { Refusal } from '../../util/refusal';
import { systemCause } from '../../util/system-error';
import { plural, printable } from '../../util/text';
import { budgetFor } from '../../workers/time-limits';
import { openCatalog, reportOnStderr } from '../catalog';
import { readWithinLimit } from '../files';
import { progressBar } from '../progress';
import { playedText, reviewText, seatNames } from './text';

interface ReviewOptions {
  readonly json?: boolean;
  readonly lexicon?: string;
  readonly tileSet?: string;
}

interface Failure {
  readonly code: string;
  readonly detail: string;
  readonly line?: number;
}

function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return { code: error.code, detail: error.message, line: error.details.line };
  const cause = systemCause(error);
  return cause
    ? { code: 'unreadable', detail: `It cannot be read: ${cause}.` }
    : { code: 'internal', detail: String(error) };
}

function reviewJson(file: string, record: GameRecord, { turns, seats, ...notes }: Review): string {
  const { state } = record;
  const names = seatNames(record);
  return JSON.stringify({
    file,
    turns: turns.map((turn) => ({ ...turn, played: playedText(state, turn.number) })),
    seats: seats.map((totals, seat) => ({ name: names[seat], score: state.seats[seat].score, ...totals })),
    ...notes,
  });
}

/** Carries on past a bad file, and then fails. */
async function reviewFiles(files: readonly string[], { json, lexicon, tileSet }: ReviewOptions): Promise<void> {
  const catalog = openCatalog();
  const options = {
    catalog,
    lexicon: catalog.requestedLexicon(lexicon),
    tileSet: catalog.requestedTileSet(tileSet),
  };
  const { fileBytes } = readSettings(process.env).limits;
  const generator = new MoveGenerator();
  const bar = progressBar('Reviewing', 'files');
  let failures = 0;
  // A reader such as `head` may stop early.
  process.stdout.on('error', () => process.exit());
  bar.start(files.length, 0);
  for (const [index, file] of files.entries()) {
    let text: string;
    let failure: Failure | undefined;
    try {
      const bytes = await readWithinLimit(file, fileBytes);
      const { record, review } = reviewFile(bytes, options, { generator, budget: budgetFor({ timeMs: REVIEW_MS }) });
      text = (json ? reviewJson : reviewText)(file, record, review);
    } catch (error) {
      failure = failureOf(error);
      failures += 1;
      text = json ? JSON.stringify({ file, error: failure }) : '';
    }
    // The bar may share a terminal with what is printed.
    if (process.stderr.isTTY) process.stderr.write('\r\u001b[2K');
    if (failure) reportOnStderr(`${file}: ${failure.detail}`);
    const isLast = index === files.length - 1;
    if (json) console.log(`${index === 0 ? '[' : ''}${printable(text)}${isLast ? ']' : ','}`);
    else if (text) console.log(isLast ? text.trimEnd() : text);
    bar.increment();
    if (process.stderr.isTTY) bar.render();
  }
  bar.stop();
  if (failures === 0) return;
  if (files.length > 1) reportOnStderr(`${plural(failures, 'file')} of ${files.length} could not be reviewed.`);
  process.exitCode = 1;
}

export const reviewCommand = new Command('review')
  .description(
    'Review saved games, with no server: the best move of each turn, the equity lost, missed bingos and phonies.',
  )
  .argument('<files...>', 'GCG, JSON or .scrabble files')
  .option('--json', 'print one JSON array, with a review or an error for each file')
  .addOption(new Option('--lexicon <id>', 'beats the word list that a file names'))
  .addOption(new Option('--tile-set <id>', 'beats the tile set that a GCG file names'))
  .action(reviewFiles);
