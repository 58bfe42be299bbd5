-- A deep review: a job until it ends, and its result from then on.
CREATE TABLE reviews (
  id TEXT PRIMARY KEY,
  game_key INTEGER NOT NULL REFERENCES games (key) ON DELETE CASCADE,
  -- The version of the game that is reviewed, whatever is played afterwards.
  game_version INTEGER NOT NULL,
  -- Who asked: null for a caller with no token, and 16 bits of a hash of the address.
  player_id TEXT REFERENCES players (id),
  address_group INTEGER NOT NULL,
  -- A game keeps its last few reviews on each shelf: one for each of its players, by id, and '' for everyone else.
  shelf TEXT NOT NULL,
  time_ms INTEGER NOT NULL,
  turn_count INTEGER NOT NULL,
  turns_done INTEGER NOT NULL,
  -- JSON: what the answer holds besides its turns.
  heading TEXT NOT NULL,
  failure TEXT,
  created_at INTEGER NOT NULL,
  ended_at INTEGER
) STRICT;

CREATE INDEX reviews_by_game ON reviews (game_key, shelf, ended_at);

CREATE INDEX unfinished_reviews ON reviews (created_at) WHERE ended_at IS NULL;

CREATE TABLE review_turns (
  review_id TEXT NOT NULL REFERENCES reviews (id) ON DELETE CASCADE,
  -- From 0, among the turns that are reviewed.
  place INTEGER NOT NULL,
  -- JSON, as the API gives it.
  turn TEXT NOT NULL,
  PRIMARY KEY (review_id, place)
) STRICT;
