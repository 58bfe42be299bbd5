import { Command, Option } from 'commander';
import { readForReview } from '../../analysis/review/file';
import type { DeepReview, Review } from '../../analysis/review/review';
import { turnNotes } from '../../analysis/review/turn-notes';
import { MAX_SEARCH_MS } from '../../app/limits';
import { DEFAULT_TURN_MS } from '../../app/reviews/options';
import type { Catalog } from '../../catalog/catalog';
import { writeGameFile } from '../../formats/game-file';
import type { GameRecord } from '../../formats/game-record';
import { readSettings } from '../../server/settings';
import { Refusal } from '../../util/refusal';
import { systemCause } from '../../util/system-error';
import { plural, printable } from '../../util/text';
import { reviewWithin } from '../../workers/jobs/review-jobs';
import { withCachedLexicon } from '../../workers/jobs/thread-state';
import { openCatalog, reportOnStderr } from '../catalog';
import { readWithinLimit } from '../files';
import { integerOption } from '../options';
import { progressBar } from '../progress';
import { reviewDeeply } from './deep';
import { playedText, reviewText, seatNames } from './text';

interface ReviewOptions {
  readonly json?: boolean;
  readonly gcg?: boolean;
  readonly deep?: boolean;
  readonly timeMs: number;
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

function annotatedGcg(record: GameRecord, { turns }: DeepReview, catalog: Catalog): string {
  const text = writeGameFile({ ...record, reviewNotes: turnNotes(record.state, turns) }, 'gcg', catalog);
  return text.split('\n').map(printable).join('\n');
}

/** Carries on past a bad file, and then fails. */
async function reviewFiles(
  files: readonly string[],
  { json, gcg, deep, timeMs, lexicon, tileSet }: ReviewOptions,
  command: Command,
): Promise<void> {
  if (!deep && command.getOptionValueSource('timeMs') === 'cli') command.error('error: --time-ms needs --deep');
  if (gcg && (!deep || files.length > 1)) command.error('error: --gcg needs --deep, and takes one file');
  const catalog = openCatalog();
  const options = {
    catalog,
    lexicon: catalog.requestedLexicon(lexicon),
    tileSet: catalog.requestedTileSet(tileSet),
  };
  const { fileBytes } = readSettings(process.env).limits;
  // A deep review has a bar for each file.
  const bar = deep ? undefined : progressBar('Reviewing', 'files');
  let failures = 0;
  // A reader such as `head` may stop early.
  process.stdout.on('error', () => process.exit());
  bar?.start(files.length, 0);
  for (const [index, file] of files.entries()) {
    let text: string;
    let failure: Failure | undefined;
    try {
      const bytes = await readWithinLimit(file, fileBytes);
      const { record, input: read } = readForReview(bytes, options);
      const input = withCachedLexicon(read);
      const label = files.length > 1 ? `Reviewing file ${index + 1} of ${files.length}` : 'Reviewing';
      const deepReview = deep ? reviewDeeply(input, timeMs, label) : undefined;
      if (gcg && deepReview) text = annotatedGcg(record, deepReview, catalog);
      else text = (json ? reviewJson : reviewText)(file, record, deepReview ?? reviewWithin(input));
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
    bar?.increment();
    if (process.stderr.isTTY) bar?.render();
  }
  bar?.stop();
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
  .option('--deep', 'simulate each turn, and give what it lost in chance of winning')
  .addOption(new Option('--gcg', 'with --deep, print the game as GCG, with a note on each move').conflicts('json'))
  .addOption(
    integerOption('--time-ms <ms>', 'with --deep, the most time for a turn', DEFAULT_TURN_MS, 1, MAX_SEARCH_MS),
  )
  .addOption(new Option('--lexicon <id>', 'beats the word list that a file names'))
  .addOption(new Option('--tile-set <id>', 'beats the tile set that a GCG file names'))
  .action(reviewFiles);
