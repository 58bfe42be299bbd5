CREATE TABLE tokens (
  id text COLLATE "C" PRIMARY KEY,
  hash bytea NOT NULL,
  player_id text COLLATE "C" NOT NULL REFERENCES players (id),
  name text,
  may_reset_password smallint NOT NULL DEFAULT 0,
  created_at bigint NOT NULL,
  last_used_at bigint NOT NULL
);

CREATE INDEX tokens_by_player ON tokens (player_id);

INSERT INTO tokens (id, hash, player_id, created_at, last_used_at)
SELECT encode(substr(token_hash, 1, 12), 'hex'), token_hash, id, created_at, created_at FROM players;

ALTER TABLE players
  DROP COLUMN token_hash,
  ADD COLUMN handle text,
  ADD COLUMN handle_key text COLLATE "C" UNIQUE,
  ADD COLUMN password_hash text,
  ADD COLUMN standing text NOT NULL DEFAULT 'active',
  ADD COLUMN pending_changes bigint NOT NULL DEFAULT 0;

CREATE INDEX players_with_pending_changes ON players (id) WHERE pending_changes > 0;

CREATE INDEX reviews_by_player ON reviews (player_id);

CREATE TABLE sign_in_codes (
  hash bytea PRIMARY KEY,
  player_id text COLLATE "C" NOT NULL REFERENCES players (id),
  token_id text COLLATE "C" REFERENCES tokens (id) ON DELETE CASCADE,
  expires_at bigint NOT NULL
);

CREATE INDEX sign_in_codes_by_player ON sign_in_codes (player_id, expires_at);

CREATE INDEX sign_in_codes_by_token ON sign_in_codes (token_id);

CREATE TABLE blocks (
  player_id text COLLATE "C" NOT NULL REFERENCES players (id),
  blocked_id text COLLATE "C" NOT NULL REFERENCES players (id),
  created_at bigint NOT NULL,
  PRIMARY KEY (player_id, blocked_id)
);

CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE ratings (
  player_id text COLLATE "C" PRIMARY KEY REFERENCES players (id),
  value double precision NOT NULL,
  deviation double precision NOT NULL,
  volatility double precision NOT NULL,
  wins bigint NOT NULL,
  losses bigint NOT NULL,
  ties bigint NOT NULL
);

CREATE INDEX ratings_by_value ON ratings (value DESC, player_id);

CREATE TABLE past_ratings (
  player_id text COLLATE "C" NOT NULL REFERENCES players (id),
  number bigint NOT NULL,
  game_key bigint REFERENCES games (key) ON DELETE SET NULL,
  value double precision NOT NULL,
  deviation double precision NOT NULL,
  created_at bigint NOT NULL,
  PRIMARY KEY (player_id, number)
);

CREATE UNIQUE INDEX past_ratings_by_game ON past_ratings (game_key, player_id);

CREATE TABLE player_changes (
  player_id text COLLATE "C" NOT NULL,
  game_id text COLLATE "C" NOT NULL,
  number bigint NOT NULL,
  removed smallint NOT NULL,
  PRIMARY KEY (player_id, game_id)
);

CREATE INDEX player_changes_in_order ON player_changes (player_id, number);

CREATE INDEX old_removals ON player_changes (number) WHERE removed = 1;

ALTER TABLE members ADD COLUMN archived smallint NOT NULL DEFAULT 0, ADD COLUMN inviter_id text COLLATE "C";

CREATE INDEX invitations ON members (player_id, inviter_id) WHERE inviter_id IS NOT NULL;

DROP INDEX members_by_creation, members_by_update;

CREATE INDEX members_by_creation ON members (player_id, archived, status, awaited, game_key);

CREATE INDEX members_by_update ON members (player_id, archived, status, awaited, updated_at, game_key);

ALTER TABLE games ADD COLUMN barred_board text COLLATE "C";

CREATE INDEX barred_boards ON games (barred_board) WHERE barred_board IS NOT NULL;

UPDATE games SET summary = jsonb_set(summary::jsonb, '{title}', to_jsonb(title))::text
FROM (
  SELECT DISTINCT ON (game_key) game_key, trim(substr(line, 8)) AS title
  FROM (SELECT game_key, events FROM event_log WHERE version = 1 AND events ILIKE '%"#title%' OFFSET 0) AS first,
  json_array_elements_text(events::json -> 0 -> 'heading' -> 'pragmas') WITH ORDINALITY AS lines (line, place)
  WHERE line ~* '^#title\s+\S'
  ORDER BY game_key, place
) AS titles
WHERE key = game_key;
