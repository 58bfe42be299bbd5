-- A player may now have several tokens, so they move to a table of their own. SQLite cannot drop a UNIQUE column, so
-- `players` is made afresh. The rows that refer to it are checked at the commit.
PRAGMA defer_foreign_keys = ON;

CREATE INDEX reviews_by_player ON reviews (player_id);

CREATE TABLE old_players AS SELECT * FROM players;

DROP TABLE players;

CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  -- These three are null for a guest. The key is the handle with its case and Unicode form folded.
  handle TEXT,
  handle_key TEXT UNIQUE,
  password_hash TEXT,
  -- 'active', 'banned' or 'deleted'. A deleted player's row keeps only its id and its dates.
  standing TEXT NOT NULL DEFAULT 'active',
  -- Above 0 while the player's games have yet to follow a change of handle or standing. Each such change adds 1.
  pending_changes INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL
) STRICT;

CREATE INDEX players_with_pending_changes ON players (id) WHERE pending_changes > 0;

INSERT INTO players (id, name, created_at) SELECT id, name, created_at FROM old_players;

-- One row for each device. Revoking a token deletes its row.
CREATE TABLE tokens (
  -- The first 12 bytes of the hash, in hexadecimal.
  id TEXT PRIMARY KEY,
  hash BLOB NOT NULL,
  player_id TEXT NOT NULL REFERENCES players (id),
  name TEXT,
  may_reset_password INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  last_used_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX tokens_by_player ON tokens (player_id);

INSERT INTO tokens (id, hash, player_id, created_at, last_used_at)
SELECT lower(hex(substr(token_hash, 1, 12))), token_hash, id, created_at, created_at FROM old_players;

DROP TABLE old_players;

-- Codes that sign in once. A link code goes with the token that made it. A recovery code has none.
CREATE TABLE sign_in_codes (
  hash BLOB PRIMARY KEY,
  player_id TEXT NOT NULL REFERENCES players (id),
  token_id TEXT REFERENCES tokens (id) ON DELETE CASCADE,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX sign_in_codes_by_player ON sign_in_codes (player_id, expires_at);

CREATE INDEX sign_in_codes_by_token ON sign_in_codes (token_id);

CREATE TABLE blocks (
  player_id TEXT NOT NULL REFERENCES players (id),
  blocked_id TEXT NOT NULL REFERENCES players (id),
  created_at INTEGER NOT NULL,
  PRIMARY KEY (player_id, blocked_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- An account has a row from its first rated game on.
CREATE TABLE ratings (
  player_id TEXT PRIMARY KEY REFERENCES players (id),
  value REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  wins INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  ties INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX ratings_by_value ON ratings (value DESC, player_id);

-- A player's rating after each rated game. It outlasts the game.
CREATE TABLE past_ratings (
  player_id TEXT NOT NULL REFERENCES players (id),
  -- Counts from 1 for each player.
  number INTEGER NOT NULL,
  game_key INTEGER REFERENCES games (key) ON DELETE SET NULL,
  value REAL NOT NULL,
  deviation REAL NOT NULL,
  created_at INTEGER NOT NULL,
  PRIMARY KEY (player_id, number)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX past_ratings_by_game ON past_ratings (game_key, player_id);

-- The newest change to each game of a player's, from which their stream resumes.
CREATE TABLE player_changes (
  player_id TEXT NOT NULL,
  game_id TEXT NOT NULL,
  -- Rises with each change of that player's, and is never below the time of the change.
  number INTEGER NOT NULL,
  -- The game has been deleted, or is no longer theirs.
  removed INTEGER NOT NULL,
  PRIMARY KEY (player_id, game_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX player_changes_in_order ON player_changes (player_id, number);

CREATE INDEX old_removals ON player_changes (number) WHERE removed = 1;

ALTER TABLE members ADD COLUMN archived INTEGER NOT NULL DEFAULT 0;

-- Set while the member has an invitation to answer.
ALTER TABLE members ADD COLUMN inviter_id TEXT;

CREATE INDEX invitations ON members (player_id, inviter_id) WHERE inviter_id IS NOT NULL;

DROP INDEX members_by_creation;

DROP INDEX members_by_update;

CREATE INDEX members_by_creation ON members (player_id, archived, status, awaited, game_key);

CREATE INDEX members_by_update ON members (player_id, archived, status, awaited, updated_at, game_key);

-- A hash of the board, while fair play bars its analysis.
ALTER TABLE games ADD COLUMN barred_board TEXT;

CREATE INDEX barred_boards ON games (barred_board) WHERE barred_board IS NOT NULL;

-- Summaries gain the title of an imported record.
UPDATE games SET summary = json_set(summary, '$.title', title)
FROM (
  SELECT game_key, trim(substr(line.value, 8)) AS title, min(line.key)
  FROM games CROSS JOIN event_log ON game_key = games.key AND event_log.version = 1
  CROSS JOIN json_each(events, '$[0].heading.pragmas') AS line
  WHERE lower(substr(line.value, 1, 7)) IN ('#title ', '#title' || char(9)) AND trim(substr(line.value, 8)) <> ''
  GROUP BY game_key
)
WHERE key = game_key;
