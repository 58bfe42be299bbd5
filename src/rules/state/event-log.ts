import type { RulesEvent } from './events';
import { applyEvent, type Outcome } from './replay';
import { initialState, type GameState } from './state';

/** A game's events, while more are added and some are taken back. */
export class EventLog {
  readonly events: RulesEvent[];
  state: GameState;
  /** The state before each event. It is kept only from the first undo on, so that a log of many is replayed only once. */
  private earlier?: GameState[];

  constructor({ events, state }: Outcome) {
    this.events = [...events];
    this.state = state;
  }

  add(event: RulesEvent): void {
    this.earlier?.push(this.state);
    this.events.push(event);
    this.state = applyEvent(this.state, event);
  }

  /** Takes back all but the first `count` events. */
  truncate(count: number): void {
    const removed = this.events.splice(this.earlier ? count : 0);
    if (this.earlier) [this.state] = this.earlier.splice(count);
    else {
      this.earlier = [];
      this.state = initialState(this.state.setup);
      for (const event of removed.slice(0, count)) this.add(event);
    }
  }
}
