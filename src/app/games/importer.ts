import type { Level } from '../../bots/levels';
import type { Catalog } from '../../catalog/catalog';
import type { FileFormat } from '../../formats/game-file';
import type { ReadResult, Warning } from '../../formats/game-record';
import type { Preset } from '../../rules/options';
import type { RulesEvent } from '../../rules/state/events';
import { replay } from '../../rules/state/replay';
import { Refusal, requestAborted } from '../../util/refusal';
import type { Workers } from '../../workers/pool/pool';
import type { Limits } from '../limits';
import type { Caller } from '../players/player';
import { jobOptionsFor, type Requester } from '../requester';
import { recordAs, type Recorder } from '../retries/recorder';
import type { GameService, OwnedGame } from './game-service';
import { sizeErrorOf } from './game-size';
import { unknownLevelWarnings } from './seating';

export interface ImportOptions {
  readonly format?: FileFormat;
  readonly charset?: string;
  readonly lexicon?: string;
  readonly tileSet?: string;
  readonly preset?: Preset;
  readonly level?: Level;
}

export interface ImportedGame extends OwnedGame {
  readonly warnings: Warning[];
}

/** Makes games of files, which a worker reads. */
export class Importer {
  constructor(
    private readonly games: GameService,
    private readonly catalog: Catalog,
    private readonly workers: Workers,
    private readonly limits: Limits,
  ) {}

  async import(
    caller: Caller,
    file: Uint8Array,
    options: ImportOptions,
    requester?: Requester,
    recorder?: Recorder<ImportedGame>,
  ): Promise<ImportedGame> {
    const { record, warnings } = await this.read(file, options, requester);
    if (requester?.signal?.aborted) throw requestAborted();
    const sizeError = sizeErrorOf(record, this.limits);
    if (sizeError) {
      throw new Refusal('too-large', `The game is too large for this server: ${sizeError.field} ${sizeError.message}.`);
    }
    const seats = record.seats.map((seat) => ({ ...seat, level: options.level ?? seat.level }));
    const warned = (opened: OwnedGame): ImportedGame => ({
      ...opened,
      warnings: [...warnings, ...unknownLevelWarnings(seats)],
    });
    return warned(
      await this.games.open(
        caller,
        { ...record, seats },
        { fixedDraw: true, address: requester?.address },
        recordAs(recorder, warned),
      ),
    );
  }

  private async read(file: Uint8Array, options: ImportOptions, requester?: Requester): Promise<ReadResult> {
    const { catalog, workers } = this;
    const { format, charset, preset } = options;
    const [lexicon, tileSet] = [catalog.requestedLexicon(options.lexicon), catalog.requestedTileSet(options.tileSet)];
    const maxNameLength = this.limits.nameLength;
    const job = { catalogContents: catalog.contents, file, format, charset, lexicon, tileSet, preset, maxNameLength };
    const { facts, setup, events, warnings } = await workers.run('analysis', 'readFile', job, jobOptionsFor(requester));
    return { record: { ...facts, ...replay(setup, JSON.parse(events) as RulesEvent[]) }, warnings };
  }
}
