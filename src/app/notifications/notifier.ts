import type { ChangeListener } from '../games/change-listener';
import type { GameRepository } from '../games/game-repository';
import type { UptimeReader } from '../scheduling/uptime';
import type { Channel } from './channel';
import { Deliverer, type DeliveryDependencies, type DeliveryStats } from './deliverer';
import { noticesOf } from './notices';
import { readNotification } from './notification';
import { enqueue } from './notification-queue';
import { PushChannel } from './push/push-channel';
import { PushService } from './push/push-service';
import { Vapid } from './push/vapid';
import { moveReminder, ReminderJob } from './reminders';
import { NotificationSender } from './sender';
import type { NotificationSettings } from './settings';
import { WebhookChannel } from './webhook/webhook-channel';

export interface NotifierDependencies extends DeliveryDependencies {
  readonly notifications: NotificationSettings;
}

function notifyOn(channels: readonly Channel[]): ChangeListener {
  return async ({ stores, before, game, events, now, actorId }) => {
    if (!game.table) return;
    await moveReminder(stores, before, game);
    await enqueue(stores, channels, game, noticesOf(before, game, events, actorId), now);
  };
}

/** Wires notifications together: a change queues them, the outbox wakes the sender, and a channel carries each. */
export class Notifier {
  readonly push: PushService;
  readonly sender: NotificationSender;
  readonly stats: Readonly<DeliveryStats>;
  private readonly reminders: ReminderJob;

  constructor(dependencies: NotifierDependencies, repository: GameRepository, uptime: UptimeReader) {
    const { database, time } = dependencies;
    const { push, webhook } = dependencies.notifications;
    const vapid = new Vapid(database, time);
    const channels = [
      ...(push ? [new PushChannel(database, time, vapid, push)] : []),
      ...(webhook ? [new WebhookChannel(time, webhook)] : []),
    ];
    const deliverer = new Deliverer(dependencies, channels, (row) =>
      readNotification(row, database.stores, repository, uptime),
    );
    this.push = new PushService(database, vapid, push);
    this.sender = new NotificationSender(dependencies, deliverer);
    this.stats = deliverer.stats;
    this.reminders = new ReminderJob(dependencies, repository, uptime, channels);
    if (channels.length > 0) repository.onChange(notifyOn(channels));
  }

  start(): void {
    this.sender.start();
    this.reminders.start();
  }

  stop(): Promise<void> {
    this.reminders.stop();
    return this.sender.stop();
  }
}
