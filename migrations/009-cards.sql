-- What a player drills. A card holds all that it needs, so it outlives its game.
CREATE TABLE cards (
  id TEXT PRIMARY KEY,
  player_id TEXT NOT NULL REFERENCES players (id),
  -- Rises with each card that the player adds.
  place INTEGER NOT NULL,
  -- A hash of the question, which keeps a card from being added twice.
  fingerprint TEXT NOT NULL,
  kind TEXT NOT NULL,
  -- JSON: the question, and what judges an answer.
  content TEXT NOT NULL,
  -- JSON: the state of FSRS. Null until the first answer.
  memory TEXT,
  -- 1 while there is no memory. New cards come last, so that a long list does not hold back one that was missed.
  is_new INTEGER NOT NULL,
  due_at INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  UNIQUE (player_id, fingerprint)
) STRICT;

CREATE INDEX cards_in_order ON cards (player_id, is_new, due_at, place, kind);
