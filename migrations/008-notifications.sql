-- The server's VAPID key pair, as base64url. Browsers accept messages only from the key that they subscribed with.
CREATE TABLE push_keys (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  public_key TEXT NOT NULL,
  private_key TEXT NOT NULL
) STRICT;

CREATE TABLE push_subscriptions (
  token_id TEXT PRIMARY KEY REFERENCES tokens (id) ON DELETE CASCADE,
  endpoint TEXT NOT NULL UNIQUE,
  p256dh TEXT NOT NULL,
  auth TEXT NOT NULL
) STRICT;

-- What has yet to be delivered. A row holds no text, so no name outlasts its player here. Players and tokens are not
-- foreign keys, so that a move never waits for a sign-out, or fails because of one.
CREATE TABLE notifications (
  id TEXT PRIMARY KEY,
  game_key INTEGER NOT NULL REFERENCES games (key) ON DELETE CASCADE,
  -- 'webhook', or a push service. Each has a queue of its own.
  receiver TEXT NOT NULL,
  -- The device to push to. Null for the webhook.
  token_id TEXT,
  type TEXT NOT NULL,
  player_id TEXT NOT NULL,
  -- Who invited the player, or declined.
  from_id TEXT,
  -- How many turns the game had.
  turn_count INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  attempts INTEGER NOT NULL,
  -- The date of the next attempt. During an attempt, it is the end of the server's lease on the row.
  due_at INTEGER NOT NULL,
  UNIQUE (game_key, token_id)
) STRICT;

CREATE INDEX notifications_by_receiver ON notifications (receiver, due_at);

-- When to tell the player on turn that their deadline is near, as an uptime.
CREATE TABLE reminders (
  game_key INTEGER PRIMARY KEY REFERENCES games (key) ON DELETE CASCADE,
  due_at INTEGER NOT NULL
) STRICT;

CREATE INDEX reminders_by_time ON reminders (due_at);
