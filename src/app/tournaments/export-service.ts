import { setImmediate as nextTurn } from 'node:timers/promises';
import { Mutex } from 'async-mutex';
import type { Catalog } from '../../catalog/catalog';
import type { Database } from '../../store/database';
import { attempt, Refusal } from '../../util/refusal';
import { writeCsv } from '../../util/spreadsheet';
import { zipped, type ArchivedFile } from '../../util/zip';
import type { Game } from '../games/game';
import { gameFromRows } from '../games/game-rows';
import { exportFor } from '../games/queries';
import { requireEntrant } from './lookups';
import { standingsIn } from './progress';
import type { Tournament } from './tournament';

const MAX_NAME_IN_FILE_NAME = 24;

/** Only what every file system and every unzip program takes as it is. */
function fileNamePart(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[A-Za-z\d]+/g) ?? [];
  return words.join('_').slice(0, MAX_NAME_IN_FILE_NAME);
}

/** The numbers make it distinct, and put the files in order. */
function fileStem(round: number, index: number, names: readonly string[]): string {
  const padded = (number: number): string => String(number).padStart(3, '0');
  const parts = names.map(fileNamePart);
  return `round-${padded(round)}-table-${padded(index + 1)}${parts.includes('') ? '' : `-${parts.join('-v-')}`}`;
}

/** Writes a tournament's standings and games for other programs. */
export class ExportService {
  private readonly oneGameAtATime = new Mutex();

  constructor(private readonly dependencies: { readonly database: Database; readonly catalog: Catalog }) {}

  standingsCsv(tournament: Tournament): string {
    const rows = standingsIn(tournament).map((row) => [row.rank, row.entrant.name, row.wins, row.losses, row.spread]);
    return writeCsv([['rank', 'name', 'wins', 'losses', 'spread'], ...rows]);
  }

  gamesZip(tournament: Tournament): AsyncIterable<Buffer> {
    return zipped(this.gameFiles(tournament));
  }

  private async *gameFiles(tournament: Tournament): AsyncGenerator<ArchivedFile> {
    const deleted: string[] = [];
    for (const { number, pairings } of tournament.rounds) {
      for (const [index, { gameId, entrants, score }] of pairings.entries()) {
        if (gameId === undefined || !score) continue;
        const stem = fileStem(
          number,
          index,
          entrants.map((id) => requireEntrant(tournament, id).name),
        );
        // However many archives are being written, other requests wait for one game at most.
        const file = await this.oneGameAtATime.runExclusive(async () => {
          await nextTurn();
          const game = await this.readGame(gameId);
          return game && this.fileOf(game, stem);
        });
        if (file) yield file;
        else deleted.push(stem);
      }
    }
    if (deleted.length === 0) return;
    const text = ['These games have been deleted from the server:', ...deleted, ''].join('\n');
    yield { name: 'missing.txt', text, changedAt: tournament.updatedAt };
  }

  /** It passes by the repository's cache, from which thousands of old games would push those in play. */
  private async readGame(id: string): Promise<Game | undefined> {
    const { games } = this.dependencies.database.stores;
    const version = await games.versionOf(id);
    const rows = version === undefined ? [] : await games.readLog(id, 0, version);
    return rows.length === 0 ? undefined : gameFromRows(id, rows);
  }

  /** It exports as a stranger, so the policy would refuse a game in play. JSON holds any game that GCG cannot. */
  private fileOf(game: Game, stem: string): ArchivedFile {
    const fileAs = (format: 'gcg' | 'json'): ArchivedFile => ({
      name: `${stem}.${format}`,
      text: exportFor(game, undefined, this.dependencies.catalog, format),
      changedAt: game.updatedAt,
    });
    const gcg = attempt(() => fileAs('gcg'));
    return gcg instanceof Refusal ? fileAs('json') : gcg;
  }
}
