CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  token_hash BLOB NOT NULL UNIQUE,
  created_at INTEGER NOT NULL
) STRICT;

-- One row for each game, written with its events, so that a listing replays nothing.
CREATE TABLE games (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  version INTEGER NOT NULL,
  status TEXT NOT NULL,
  listed INTEGER NOT NULL DEFAULT 0,
  summary TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL
) STRICT;

CREATE INDEX open_games ON games (key) WHERE listed = 1 AND status = 'waiting';

-- The players who own a game or hold a seat in it.
CREATE TABLE members (
  player_id TEXT NOT NULL REFERENCES players (id),
  game_key INTEGER NOT NULL REFERENCES games (key) ON DELETE CASCADE,
  PRIMARY KEY (player_id, game_key)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_game ON members (game_key);

-- The truth: one row for each change to a game, holding its events as a JSON array.
CREATE TABLE event_log (
  game_key INTEGER NOT NULL REFERENCES games (key) ON DELETE CASCADE,
  version INTEGER NOT NULL,
  events TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  PRIMARY KEY (game_key, version)
) STRICT;

CREATE TRIGGER event_log_is_never_rewritten BEFORE UPDATE ON event_log
BEGIN
  SELECT RAISE(ABORT, 'the event log is append-only');
END;

CREATE TRIGGER event_log_goes_only_with_its_game BEFORE DELETE ON event_log
WHEN EXISTS (SELECT 1 FROM games WHERE key = OLD.game_key)
BEGIN
  SELECT RAISE(ABORT, 'the event log is append-only');
END;
