-- How long servers have run on this database. Clocks go by it, so they stand still while the server is down.
CREATE TABLE uptime (ms INTEGER NOT NULL) STRICT;

INSERT INTO uptime (ms) VALUES (0);

-- The uptime at which the server must act in a game unasked: a seat runs out of time, or a computer is to move.
ALTER TABLE games ADD COLUMN due_at INTEGER;

CREATE INDEX due_games ON games (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE chat (
  game_key INTEGER NOT NULL REFERENCES games (key) ON DELETE CASCADE,
  -- Counts from 1 in each game.
  number INTEGER NOT NULL,
  player_id TEXT NOT NULL REFERENCES players (id),
  seat INTEGER NOT NULL,
  name TEXT NOT NULL,
  text TEXT NOT NULL,
  sent_at INTEGER NOT NULL,
  PRIMARY KEY (game_key, number)
) STRICT;

CREATE INDEX chat_by_player ON chat (player_id, game_key, number);
