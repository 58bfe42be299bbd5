CREATE TABLE cards (
  id text COLLATE "C" PRIMARY KEY,
  player_id text COLLATE "C" NOT NULL REFERENCES players (id),
  place bigint NOT NULL,
  fingerprint text COLLATE "C" NOT NULL,
  kind text NOT NULL,
  content text NOT NULL,
  memory text,
  is_new bigint NOT NULL,
  due_at bigint NOT NULL,
  created_at bigint NOT NULL,
  UNIQUE (player_id, fingerprint)
);

CREATE INDEX cards_in_order ON cards (player_id, is_new, due_at, place, kind);
