import type { Level } from '../bots/levels';
import { Refusal } from '../core/refusal';
import type { FileFormat } from '../formats/game-file';
import type { ReadResult, Warning } from '../formats/record';
import type { Preset } from '../rules/options';
import type { Workers } from '../workers/pool';
import { callerGone } from '../workers/scheduler';
import type { Catalog } from './catalog';
import { excessOf, type Limits } from './limits';
import type { Lobby, Opened } from './lobby';
import type { Caller } from './players';
import { unknownLevelWarnings } from './seating';

export interface ImportOptions {
  readonly format?: FileFormat;
  readonly lexicon?: string;
  readonly tileSet?: string;
  readonly preset?: Preset;
  readonly level?: Level;
}

/** Files wait for a worker in memory. Together they may weigh as much as this many of the largest. */
const WAITING_FILES = 16;

/** Makes games of files, which a worker reads. */
export class Importer {
  private waitingBytes = 0;

  constructor(
    private readonly lobby: Lobby,
    private readonly catalog: Catalog,
    private readonly workers: Workers,
    private readonly limits: Limits,
  ) {}

  async import(
    caller: Caller,
    file: Uint8Array,
    options: ImportOptions,
    signal?: AbortSignal,
  ): Promise<Opened & { warnings: Warning[] }> {
    const { record, warnings } = await this.read(file, options, signal);
    if (signal?.aborted) throw callerGone();
    const excess = excessOf(record, this.limits);
    if (excess) {
      throw new Refusal('too-large', `The game is too large for this server: ${excess.field} ${excess.message}.`);
    }
    const seats = record.seats.map((seat) => ({ ...seat, level: options.level ?? seat.level }));
    const opened = this.lobby.open(caller, { ...record, seats }, { fixedDraw: true });
    return { ...opened, warnings: [...warnings, ...unknownLevelWarnings(seats)] };
  }

  private async read(file: Uint8Array, options: ImportOptions, signal?: AbortSignal): Promise<ReadResult> {
    const { catalog, workers, limits } = this;
    const { format, preset } = options;
    const [lexicon, tileSet] = [catalog.requestedLexicon(options.lexicon), catalog.requestedTileSet(options.tileSet)];
    if (this.waitingBytes + file.length > WAITING_FILES * limits.fileBytes) {
      throw new Refusal('busy', 'Too many files are waiting to be read. Try again in a moment.');
    }
    this.waitingBytes += file.length;
    try {
      const job = { stock: catalog.stock, file, format, lexicon, tileSet, preset };
      return await workers.run('analysis', 'readFile', job, { signal });
    } finally {
      this.waitingBytes -= file.length;
    }
  }
}
