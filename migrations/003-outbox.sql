-- One row for each change, written in the change's own transaction. Streams and timers learn of changes from here.
-- Old rows are deleted, but never the newest, so an id is never used twice.
CREATE TABLE outbox (
  id INTEGER PRIMARY KEY,
  message TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;
