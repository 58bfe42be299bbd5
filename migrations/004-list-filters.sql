-- Summaries gain what a list now shows. The setup is that of the seating, or else the one that the game was made with.
WITH setups AS MATERIALIZED (
  SELECT game_key, coalesce(
    (
      SELECT value -> '$.setup' FROM event_log AS later, json_each(later.events)
      WHERE later.game_key = first.game_key AND instr(later.events, '"seated"') AND value ->> 'type' = 'seated'
    ),
    first.events -> '$[0].setup'
  ) AS setup
  FROM games CROSS JOIN event_log AS first ON game_key = key AND first.version = 1
)
UPDATE games
SET summary = json_set(
  summary,
  '$.rules', setup -> '$.rules',
  '$.boardSize', json_object('rows', setup ->> '$.layout.rows', 'cols', setup ->> '$.layout.cols')
)
FROM setups
WHERE key = game_key;

-- A due time of 0 only means that a computer is about to act, and its move writes a new summary.
UPDATE games SET summary = json_set(summary, '$.deadline', due_at) WHERE due_at > 0;

-- The players that each game waits for, as `awaitedIdsOf` gives them.
UPDATE games
SET summary = json_set(summary, '$.awaitedIds', json((
  WITH
    seats AS (SELECT key AS number, value AS seat FROM json_each(summary, '$.seats')),
    facts AS MATERIALIZED (
      SELECT
        (SELECT count(*) FROM seats WHERE seat ->> 'kind' <> 'open') >= summary ->> '$.table.minSeats' AS can_start,
        (SELECT seat ->> 'kind' FROM seats WHERE number = summary ->> 'toMove') = 'computer' AND NOT (
          SELECT coalesce(events ->> '$[0].autoplay', FALSE) FROM event_log WHERE game_key = games.key AND version = 1
        ) AS computer_waits
    )
  SELECT json_group_array(DISTINCT player_id) FROM (
    SELECT seat ->> 'playerId' AS player_id FROM seats, facts
    WHERE seat ->> 'kind' = 'human' AND CASE status
      WHEN 'waiting' THEN can_start AND NOT coalesce(seat ->> 'ready', FALSE)
      WHEN 'active' THEN number = summary ->> 'toMove' OR (computer_waits AND NOT seat ->> 'out')
    END
    UNION ALL
    SELECT summary ->> 'ownerId' FROM facts
    WHERE computer_waits AND NOT EXISTS (SELECT 1 FROM seats WHERE seat ->> 'kind' <> 'computer')
  )
)));

-- Each member's row repeats what a list filters and sorts by, so that a page reads no rows but its own.
ALTER TABLE members RENAME TO old_members;

CREATE TABLE members (
  game_key INTEGER NOT NULL REFERENCES games (key) ON DELETE CASCADE,
  player_id TEXT NOT NULL REFERENCES players (id),
  status TEXT NOT NULL,
  -- The game waits for this player.
  awaited INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  PRIMARY KEY (game_key, player_id)
) STRICT, WITHOUT ROWID;

INSERT INTO members (game_key, player_id, status, awaited, updated_at)
SELECT game_key, player_id, status, player_id IN (SELECT value FROM json_each(summary, '$.awaitedIds')), updated_at
FROM old_members JOIN games ON key = game_key;

DROP TABLE old_members;

CREATE INDEX members_by_creation ON members (player_id, status, awaited, game_key);

CREATE INDEX members_by_update ON members (player_id, status, awaited, updated_at, game_key);

CREATE INDEX open_games_by_update ON games (updated_at, key) WHERE listed = 1 AND status = 'waiting';
