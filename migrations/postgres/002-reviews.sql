CREATE TABLE reviews (
  id text COLLATE "C" PRIMARY KEY,
  game_key bigint NOT NULL REFERENCES games (key) ON DELETE CASCADE,
  game_version bigint NOT NULL,
  player_id text COLLATE "C" REFERENCES players (id),
  address_group bigint NOT NULL,
  shelf text COLLATE "C" NOT NULL,
  time_ms bigint NOT NULL,
  turn_count bigint NOT NULL,
  turns_done bigint NOT NULL,
  heading text NOT NULL,
  failure text,
  created_at bigint NOT NULL,
  ended_at bigint
);

CREATE INDEX reviews_by_game ON reviews (game_key, shelf, ended_at);

CREATE INDEX unfinished_reviews ON reviews (created_at) WHERE ended_at IS NULL;

CREATE TABLE review_turns (
  review_id text COLLATE "C" NOT NULL REFERENCES reviews (id) ON DELETE CASCADE,
  place bigint NOT NULL,
  turn text NOT NULL,
  PRIMARY KEY (review_id, place)
);
