-- One row for each request that succeeded with an Idempotency-Key, written in the transaction of its change.
CREATE TABLE idempotency_keys (
  -- Made from the caller and the key by a hash. The key itself is never stored.
  id BLOB PRIMARY KEY,
  -- A hash of the route and the body.
  fingerprint BLOB NOT NULL,
  -- JSON: the little from which the answer can be given again.
  receipt TEXT NOT NULL,
  -- A random number of the request that may still replace the receipt. Null once the receipt is final.
  attempt INTEGER,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);
