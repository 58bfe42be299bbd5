/** Wires the features together. */
import type { Catalog } from '../catalog/catalog';
import type { PoolStats, Workers } from '../workers/pool/pool';
import { AccountService } from './accounts/account-service';
import { BlockService } from './accounts/block-service';
import { DeviceService } from './accounts/device-service';
import { GuessLimiter } from './accounts/guess-limiter';
import { PlayerGamesJob } from './accounts/player-games-job';
import { AnalysisService } from './analysis/analysis-service';
import { PositionService } from './analysis/position-service';
import type { BackgroundDependencies } from './background';
import { CardService } from './cards/card-service';
import { ChatService } from './chat/chat-service';
import { GameRepository } from './games/game-repository';
import { GameService } from './games/game-service';
import { Importer } from './games/importer';
import type { Limits } from './limits';
import { ComputerPlayer } from './moves/computer-player';
import { MoveService } from './moves/move-service';
import { TurnCommitter } from './moves/turn-committer';
import type { DeliveryStats } from './notifications/deliverer';
import { Notifier, type NotifierDependencies } from './notifications/notifier';
import type { PushService } from './notifications/push/push-service';
import { OutboxRelay } from './outbox/outbox-relay';
import { PlayerService } from './players/player-service';
import { ProfileService } from './ratings/profile-service';
import { KeyExpiryJob } from './retries/key-expiry-job';
import { RetryService } from './retries/retry-service';
import { ReviewRunner } from './reviews/review-runner';
import { ReviewService } from './reviews/review-service';
import { GameScheduler } from './scheduling/game-scheduler';
import { RetentionJob } from './scheduling/retention-job';
import { Uptime, type UptimeReader } from './scheduling/uptime';
import { GameStreams } from './streams/game-streams';
import { OpenStreams } from './streams/open-streams';
import { PlayerStreams } from './streams/player-streams';
import { SharedPresence } from './streams/shared-presence';
import { TournamentStreams } from './streams/tournament-streams';
import { RematchService } from './tables/rematch-service';
import { TableService } from './tables/table-service';
import { AutoPairer } from './tournaments/auto-pairer';
import { tournamentServices, type TournamentServices } from './tournaments/services';
import { TournamentRepository } from './tournaments/tournament-repository';
import { TournamentUpkeep } from './tournaments/upkeep';
import { WordService } from './words/word-service';

export interface ServiceDependencies extends BackgroundDependencies, NotifierDependencies {
  readonly catalog: Catalog;
  readonly workers: Workers;
  readonly limits: Limits;
}

/** How much is going on. */
export interface ServerStats extends PoolStats, Readonly<DeliveryStats> {
  readonly changes: number;
  readonly cachedGames: number;
  readonly expiredGames: number;
  readonly streams: number;
  readonly storeRefusals: number;
}

/** All that the HTTP layer needs. */
export interface Services extends Pick<ServiceDependencies, 'catalog' | 'limits' | 'time'>, TournamentServices {
  readonly uptime: UptimeReader;
  readonly players: PlayerService;
  readonly accounts: AccountService;
  readonly devices: DeviceService;
  readonly blocks: BlockService;
  readonly profiles: ProfileService;
  readonly games: GameService;
  readonly importer: Importer;
  readonly tables: TableService;
  readonly rematches: RematchService;
  readonly moves: MoveService;
  readonly chat: ChatService;
  readonly streams: GameStreams;
  readonly playerStreams: PlayerStreams;
  readonly tournamentStreams: TournamentStreams;
  readonly analysis: AnalysisService;
  readonly words: WordService;
  readonly positions: PositionService;
  readonly reviews: ReviewService;
  readonly cards: CardService;
  readonly retries: RetryService;
  readonly push: PushService;
  stats(): ServerStats;
  /** Begins the background work: the outbox, timers, retention, notifications, deep reviews and pairing. */
  start(): Promise<void>;
  /** Ends that work and the streams, and stops the clocks. Requests are still answered. */
  stop(): Promise<void>;
}

export async function createServices(dependencies: ServiceDependencies): Promise<Services> {
  const { database, catalog, workers, limits, time } = dependencies;
  const uptime = await Uptime.load(dependencies);
  const players = new PlayerService(database, time, limits.nameLength);
  const repository = new GameRepository(database, time, uptime);
  const games = new GameService({ database, repository, players, catalog, limits, uptime });
  const turns = new TurnCommitter(repository, catalog, uptime);
  const computer = new ComputerPlayer(turns, catalog, workers, limits.thinkMs);
  const scheduler = new GameScheduler(dependencies, uptime, turns, computer);
  const presence = database.cluster && new SharedPresence(dependencies, database.cluster);
  const openStreams = new OpenStreams(database, limits);
  const streams = new GameStreams(database, repository, openStreams, presence);
  const playerStreams = new PlayerStreams(database, repository, openStreams);
  const tables = new TableService(repository, players, turns);
  const words = new WordService(catalog, workers);
  const guesses = new GuessLimiter(time);
  const tournamentRepository = new TournamentRepository(database, repository, time);
  const tournaments = tournamentServices(dependencies, tournamentRepository, players, turns);
  const tournamentStreams = new TournamentStreams(tournamentRepository, openStreams, time);
  const autoPairer = new AutoPairer(dependencies, tournaments.rounds);
  const upkeep = new TournamentUpkeep(database, tournamentRepository);
  const playerGames = new PlayerGamesJob(dependencies, turns, upkeep);
  const reviewRunner = new ReviewRunner(dependencies, repository);
  const reviews = new ReviewService(dependencies, repository, reviewRunner);
  const notifier = new Notifier(dependencies, repository, uptime);
  const relay = new OutboxRelay(dependencies, [
    repository,
    scheduler,
    openStreams,
    streams,
    playerStreams,
    tournamentRepository,
    tournamentStreams,
    autoPairer,
    reviewRunner,
    notifier.sender,
  ]);
  const retention = new RetentionJob(dependencies, repository, upkeep, limits.keepDays);
  const keyExpiry = new KeyExpiryJob(dependencies);
  return {
    ...tournaments,
    catalog,
    limits,
    time,
    uptime,
    players,
    accounts: new AccountService(database, time, players, guesses, playerGames),
    devices: new DeviceService(database, time, guesses),
    blocks: new BlockService(database, time, tables),
    profiles: new ProfileService(database.stores),
    games,
    importer: new Importer(games, catalog, workers, limits),
    tables,
    rematches: new RematchService(repository, tables, catalog),
    moves: new MoveService(repository, turns, computer, uptime, time),
    chat: new ChatService(database, repository, tournamentRepository, limits),
    streams,
    playerStreams,
    tournamentStreams,
    analysis: new AnalysisService(catalog, workers, database.stores.games, limits.searchMs),
    words,
    positions: new PositionService(catalog, workers, database.stores.games),
    reviews,
    cards: new CardService(dependencies, repository, reviews, words),
    retries: new RetryService(database, repository, uptime, time),
    push: notifier.push,
    stats: () => ({
      ...workers.stats,
      ...notifier.stats,
      changes: repository.changeCount,
      cachedGames: repository.cachedCount,
      expiredGames: retention.expiredCount,
      streams: openStreams.count,
      storeRefusals: database.refusalCount,
    }),
    async start(): Promise<void> {
      await uptime.start();
      presence?.start();
      // The relay takes its place first, so no change falls between that and the timers' first read.
      await relay.start();
      await scheduler.start();
      await retention.start();
      keyExpiry.start();
      playerGames.start();
      notifier.start();
      await reviewRunner.start();
      await autoPairer.start();
    },
    async stop(): Promise<void> {
      relay.stop();
      scheduler.stop();
      retention.stop();
      keyExpiry.stop();
      playerGames.stop();
      reviewRunner.stop();
      autoPairer.stop();
      presence?.stop();
      streams.close();
      openStreams.close();
      await Promise.all([uptime.stop(), notifier.stop()]);
    },
  };
}
