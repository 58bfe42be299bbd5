import { randomInt } from 'node:crypto';
import type { Catalog } from '../../catalog/catalog';
import type { Format } from '../../pairing';
import type { Database } from '../../store/database';
import { parseOptions } from '../../util/options';
import { invalidField } from '../../util/refusal';
import { authorizeDeletion, authorizeDirector } from '../access/tournament-policy';
import { MAX_TITLE_LENGTH, type Limits } from '../limits';
import { decodeCursor, pageOfRows, type Page, type PageRequest } from '../paging';
import { checkedLine, checkedName, type Caller, type Player } from '../players/player';
import type { PlayerService } from '../players/player-service';
import { addressGroupOf } from '../requester';
import { recordAs, type Recorder } from '../retries/recorder';
import { hashJoinCode } from '../tables/join-code';
import { SETTING_NUMBERS } from './options';
import { openGameIds } from './progress';
import type { ListedTournament, TournamentSummary } from './summary';
import { checkedGame } from './tables';
import type { Act, GameChoices, Settings, Tournament, TournamentCreated } from './tournament';
import type { TournamentCommand, TournamentRepository } from './tournament-repository';

export interface SettingChoices extends Partial<Omit<Settings, 'joinCodeHash' | 'rounds'>> {
  readonly rounds?: number;
  readonly joinCode?: string | null;
}

export interface NewTournament extends SettingChoices {
  readonly name: string;
  readonly format: Format;
  readonly overTheBoard?: boolean;
  readonly game?: GameChoices;
}

export interface DirectedTournament {
  readonly tournament: Tournament;
  readonly director: Player;
}

interface Dependencies {
  readonly database: Database;
  readonly catalog: Catalog;
  readonly limits: Limits;
}

const DEFAULTS = { rounds: null, joinCodeHash: null, noShowMs: null, autoPair: false, chat: true };
const SEED_RANGE = 2 ** 32;

/** Only the changes that bear on the entrants are acts. */
function actsOf({ rounds, noShowMs, chat }: Partial<Settings>): Act[] {
  const acts: (Act | false)[] = [
    rounds !== undefined && { type: 'rounds-changed', value: rounds },
    noShowMs !== undefined && { type: 'deadline-changed', value: noShowMs },
    chat !== undefined && { type: chat ? 'chat-on' : 'chat-off' },
  ];
  return acts.filter((act) => act !== false);
}

function definedIn<Fields extends object>(fields: Fields, unchanged: Fields = {} as Fields): Partial<Fields> {
  const entries = Object.entries(fields) as [keyof Fields, unknown][];
  return Object.fromEntries(
    entries.filter(([name, value]) => value !== undefined && value !== unchanged[name]),
  ) as Partial<Fields>;
}

/** Makes, finds, lists, changes and deletes tournaments. */
export class TournamentService {
  constructor(
    private readonly dependencies: Dependencies,
    private readonly repository: TournamentRepository,
    private readonly players: PlayerService,
  ) {}

  get(id: string): Promise<Tournament> {
    return this.repository.get(id);
  }

  async create(
    caller: Caller,
    request: NewTournament,
    record?: Recorder<DirectedTournament>,
    address?: string,
  ): Promise<DirectedTournament> {
    const { name, format, overTheBoard = false, game = {} } = request;
    const settings = { ...DEFAULTS, name, ...this.checkedSettings(request, overTheBoard) };
    const { player: director, save } = this.players.callerOrNew(caller);
    const created: TournamentCreated = {
      type: 'created',
      directorId: director.id,
      format,
      overTheBoard,
      ...checkedGame(game, this.dependencies),
      seed: game.seed ?? randomInt(SEED_RANGE),
      addressGroup: addressGroupOf(address),
      settings,
    };
    const directed = (tournament: Tournament): DirectedTournament => ({ tournament, director });
    return directed(await this.repository.create(created, save, recordAs(record, directed)));
  }

  async list(player: Player, { limit, cursor }: PageRequest): Promise<Page<ListedTournament>> {
    const before = decodeCursor(cursor) ?? Number.MAX_SAFE_INTEGER;
    const rows = await this.dependencies.database.stores.tournaments.ofPlayer(player.id, before, limit + 1);
    const listed = rows.map((row) => ({ ...row, summary: JSON.parse(row.summary) as TournamentSummary }));
    return pageOfRows(listed, limit, ({ key }) => [key]);
  }

  async change(command: TournamentCommand<void>, choices: SettingChoices): Promise<Tournament> {
    await this.repository.update(command, {
      check(tournament) {
        authorizeDirector(command.player, tournament, 'change it');
        return [];
      },
      decide: (transaction) => {
        const { settings, rounds, overTheBoard } = transaction.tournament;
        const changes = definedIn(this.checkedSettings(choices, overTheBoard), settings);
        if ((changes.rounds ?? Infinity) < rounds.length) {
          throw invalidField('rounds', `must be at least ${rounds.length}, since that many have been paired`);
        }
        if (Object.keys(changes).length === 0) return;
        transaction.requireRoom();
        transaction.add({ type: 'settings-changed', changes });
        for (const act of actsOf(changes)) transaction.recordAct(act);
      },
    });
    return this.get(command.tournamentId);
  }

  /** Its finished games stay. */
  delete(command: TournamentCommand<void>): Promise<void> {
    return this.repository.update(command, {
      check(tournament) {
        authorizeDeletion(command.player, tournament);
        return openGameIds(tournament);
      },
      decide: (transaction) => transaction.delete(),
    });
  }

  private checkedSettings(choices: SettingChoices, overTheBoard: boolean): Partial<Settings> {
    const { name, joinCode, autoPair, chat } = choices;
    const { rounds, noShowMs } = parseOptions(SETTING_NUMBERS, choices);
    if (overTheBoard && noShowMs) throw invalidField('noShowMs', 'is for tables, and there are none over the board');
    const { nameLength } = this.dependencies.limits;
    return definedIn({
      name: name === undefined ? name : checkedName('name', name, MAX_TITLE_LENGTH),
      joinCodeHash:
        typeof joinCode === 'string' ? hashJoinCode(checkedLine('joinCode', joinCode, nameLength)) : joinCode,
      rounds,
      noShowMs,
      autoPair,
      chat,
    });
  }
}
