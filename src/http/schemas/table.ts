import type { Integer } from './common';
import type { Update } from './game';
import type { ActionRequest, SeatActionRequest } from './requests';

export interface JoinRequest extends ActionRequest {
  /** Unique at the table, whatever its case. A caller with a token may leave it out, and go by their player's name. */
  name?: string;
  /** In either case. */
  joinCode?: string;
  /** Tells the table that this player is a program. */
  bot?: boolean;
}

export interface ReadyRequest extends ActionRequest {
  /** True by default. */
  ready?: boolean;
}

export interface LeaveRequest extends ActionRequest {
  /** By default the caller's first. The owner may name any. */
  seat?: Integer;
  /** With another player's `seat`: that player may not join this table again. */
  ban?: boolean;
}

export interface ChatRequest extends SeatActionRequest {
  /** Plain text, which may have line breaks. */
  text: string;
}

export interface ChatMessage {
  /** Counts from 1 in each game. */
  id: Integer;
  /** The sender's seat, as the game numbers it now. For a sender who has left, the seat that they had. */
  seat: Integer;
  name: string;
  /** Exactly as it was typed. Show it as text, never as markup. */
  text: string;
  /** @format date-time */
  sentAt: string;
}

export interface ChatPage {
  items: ChatMessage[];
  /** Send it as `cursor` for the next page. Null on the last. */
  nextCursor: string | null;
}

export interface Presence {
  seat: Integer;
  /** Null for an open seat. */
  name: string | null;
  /** The seat's player has a stream open. A computer is always connected. */
  connected: boolean;
}

export interface Deleted {
  /** The id of the game, or of the tournament. */
  id: string;
}

/** The JSON `data` of each server-sent event, by the event's name. */
export interface StreamEvents {
  update?: Update;
  chat?: ChatMessage;
  presence?: Presence;
  deleted?: Deleted;
}
