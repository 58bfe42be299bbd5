import { collectDefaultMetrics, Counter, Gauge, Histogram, register as processMetrics, Registry } from 'prom-client';
import type { ServerStats } from '../app/services';

export const METRICS_TYPE = Registry.PROMETHEUS_CONTENT_TYPE;

const SECONDS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10, 30];

/** As Prometheus has it, a name that ends in `_total` only ever rises. */
const STATS: Readonly<Record<keyof ServerStats, readonly [name: string, help: string]>> = {
  changes: ['game_changes_total', 'Changes to games that have been committed.'],
  cachedGames: ['games_cached', 'Games in memory.'],
  expiredGames: ['games_expired_total', 'Games deleted for having been untouched too long.'],
  streams: ['streams_open', 'Event streams that are open.'],
  storeRefusals: ['database_refusals_total', 'Writes and reads that failed for a full disk or a lock.'],
  notificationsSent: ['notifications_sent_total', 'Push messages and webhooks that their receivers have accepted.'],
  notificationFailures: ['notification_failures_total', 'Attempts to send a notification that have failed.'],
  notificationsAbandoned: ['notifications_abandoned_total', 'Notifications that were given up after a failure.'],
  jobsRunning: ['jobs_running', 'Searches and imports that workers have in hand.'],
  jobsWaiting: ['jobs_waiting', 'Searches and imports that wait for a worker.'],
  workersLost: ['workers_lost_total', 'Workers that died or stuck, and were replaced.'],
};

/** Adds memory, processor time and the event loop's delay. Call it once in a process. */
export function measureProcess(): void {
  collectDefaultMetrics();
}

export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Histogram({
    name: 'scrabble_http_request_duration_seconds',
    help: 'Requests, from their arrival to the end of their answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  constructor(stats: () => ServerStats) {
    for (const [key, [name, help]] of Object.entries(STATS)) {
      function collect(this: Counter | Gauge): void {
        this.reset();
        this.inc(stats()[key as keyof ServerStats]);
      }
      const Kind = name.endsWith('_total') ? Counter : Gauge;
      this.registry.registerMetric(new Kind({ name: `scrabble_${name}`, help, collect, registers: [] }));
    }
  }

  /** A route is a pattern, and never the caller's own text, so there are only so many series. */
  countRequest(method: string, route: string | undefined, status: number, ms: number): void {
    const labels = route ? { method, route, status } : { method: 'any', route: 'other', status };
    this.requests.observe(labels, ms / 1000);
  }

  text(): Promise<string> {
    return Registry.merge([this.registry, processMetrics]).metrics();
  }
}
