import { HOUR_MS, MINUTE_MS } from '../../util/durations';
import type { Cancel } from '../../util/time';
import { reportUnlessBusy, type BackgroundDependencies } from '../background';

export const KEY_HOURS = 24;

/** Small steps never hold up a move. With these pauses they still delete keys several times as fast as any can come. */
const KEYS_IN_A_STEP = 200;
const PAUSE_MS = 10;

/** Deletes the keys that are more than a day old. */
export class KeyExpiryJob {
  private cancelNextStep: Cancel | undefined;

  constructor(private readonly dependencies: BackgroundDependencies) {}

  start(): void {
    this.stepAfter(MINUTE_MS);
  }

  stop(): void {
    this.cancelNextStep?.();
    this.cancelNextStep = undefined;
  }

  private stepAfter(ms: number): void {
    this.cancelNextStep = this.dependencies.time.after(ms, () => void this.step());
  }

  private async step(): Promise<void> {
    const { database, time } = this.dependencies;
    const cutOff = time.now() - KEY_HOURS * HOUR_MS;
    let waitMs = MINUTE_MS;
    try {
      if (await database.stores.keys.hasOlderThan(cutOff)) {
        await database.transaction(({ keys }) => keys.deleteOlderThan(cutOff, KEYS_IN_A_STEP));
        waitMs = PAUSE_MS;
      }
    } catch (error) {
      reportUnlessBusy(this.dependencies)(error);
    }
    if (this.cancelNextStep) this.stepAfter(waitMs);
  }
}
