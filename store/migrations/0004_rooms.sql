CREATE TABLE rooms (
    code     TEXT   NOT NULL PRIMARY KEY,
    saved_at BIGINT NOT NULL,
    -- Who is there and what they play, as JSON.
    state    TEXT   NOT NULL
);

-- The game in progress: lines of JSON, in batches.
CREATE TABLE room_logs (
    code   TEXT   NOT NULL,
    number BIGINT NOT NULL,
    lines  TEXT   NOT NULL,
    PRIMARY KEY (code, number)
);
