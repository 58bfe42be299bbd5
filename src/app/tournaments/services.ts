/** Wires the parts of tournaments together. */
import type { Catalog } from '../../catalog/catalog';
import type { Workers } from '../../workers/pool/pool';
import type { BackgroundDependencies } from '../background';
import type { Limits } from '../limits';
import type { TurnCommitter } from '../moves/turn-committer';
import type { PlayerService } from '../players/player-service';
import { EntryCodeService } from './entry-codes';
import { EntryService } from './entry-service';
import { ExportService } from './export-service';
import { PauseService } from './pause-service';
import { RoundService } from './round-service';
import { RulingService } from './rulings';
import type { TournamentRepository } from './tournament-repository';
import { TournamentService } from './tournament-service';

export interface TournamentServices {
  readonly tournaments: TournamentService;
  readonly entries: EntryService;
  readonly entryCodes: EntryCodeService;
  readonly rounds: RoundService;
  readonly rulings: RulingService;
  readonly pauses: PauseService;
  readonly tournamentExports: ExportService;
}

export function tournamentServices(
  dependencies: BackgroundDependencies & {
    readonly catalog: Catalog;
    readonly workers: Workers;
    readonly limits: Limits;
  },
  repository: TournamentRepository,
  players: PlayerService,
  turns: TurnCommitter,
): TournamentServices {
  return {
    tournaments: new TournamentService(dependencies, repository, players),
    entries: new EntryService(repository, players),
    entryCodes: new EntryCodeService(repository, players),
    rounds: new RoundService(dependencies, repository),
    rulings: new RulingService(repository),
    pauses: new PauseService(repository, turns),
    tournamentExports: new ExportService(dependencies),
  };
}
