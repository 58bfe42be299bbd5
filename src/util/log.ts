export interface RequestLogEntry {
  readonly requestId: string;
  readonly method: string;
  /** Without the query. */
  readonly path: string;
  readonly status: number;
  /** The problem's, if the answer was one. */
  readonly code?: string;
  readonly ms: number;
  readonly address?: string;
}

/** What the server tells its operator. */
export interface Logger {
  readonly info: (message: string) => void;
  readonly warn: (message: string) => void;
  readonly error: (error: unknown, requestId?: string) => void;
  readonly request: (record: RequestLogEntry) => void;
}
