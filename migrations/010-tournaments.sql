-- As with a game, the log is the truth. The rest follows from it, and is kept for lists and for the start.
CREATE TABLE tournaments (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  version INTEGER NOT NULL,
  -- JSON: what a listing shows.
  summary TEXT NOT NULL,
  -- 1 while the server owes it its next round.
  is_due INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL
) STRICT;

CREATE INDEX tournaments_due ON tournaments (key) WHERE is_due = 1;
CREATE INDEX tournaments_by_age ON tournaments (updated_at);

-- One row for each change. `events` is a JSON array.
CREATE TABLE tournament_log (
  tournament_key INTEGER NOT NULL REFERENCES tournaments (key) ON DELETE CASCADE,
  version INTEGER NOT NULL,
  events TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  PRIMARY KEY (tournament_key, version)
) STRICT;

-- The director, and the players who hold an entry.
CREATE TABLE tournament_members (
  tournament_key INTEGER NOT NULL REFERENCES tournaments (key) ON DELETE CASCADE,
  player_id TEXT NOT NULL REFERENCES players (id),
  PRIMARY KEY (tournament_key, player_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX tournaments_of_player ON tournament_members (player_id, tournament_key);
