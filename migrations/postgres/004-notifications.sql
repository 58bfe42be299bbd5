CREATE TABLE push_keys (
  id bigint PRIMARY KEY CHECK (id = 1),
  public_key text NOT NULL,
  private_key text NOT NULL
);

CREATE TABLE push_subscriptions (
  token_id text COLLATE "C" PRIMARY KEY REFERENCES tokens (id) ON DELETE CASCADE,
  endpoint text COLLATE "C" NOT NULL UNIQUE,
  p256dh text NOT NULL,
  auth text NOT NULL
);

CREATE TABLE notifications (
  id text COLLATE "C" PRIMARY KEY,
  game_key bigint NOT NULL REFERENCES games (key) ON DELETE CASCADE,
  receiver text COLLATE "C" NOT NULL,
  token_id text COLLATE "C",
  type text NOT NULL,
  player_id text COLLATE "C" NOT NULL,
  from_id text COLLATE "C",
  turn_count bigint NOT NULL,
  created_at bigint NOT NULL,
  attempts bigint NOT NULL,
  due_at bigint NOT NULL,
  UNIQUE (game_key, token_id)
);

CREATE INDEX notifications_by_receiver ON notifications (receiver, due_at);

CREATE TABLE reminders (
  game_key bigint PRIMARY KEY REFERENCES games (key) ON DELETE CASCADE,
  due_at bigint NOT NULL
);

CREATE INDEX reminders_by_time ON reminders (due_at);
