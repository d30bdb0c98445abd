CREATE TABLE records (
    id         TEXT   NOT NULL PRIMARY KEY,
    game       TEXT   NOT NULL,
    started_at BIGINT NOT NULL,
    -- The record, as JSON.
    record     TEXT   NOT NULL,
    -- What replaying the record gave, as JSON. It can always be rebuilt from the record.
    summary    TEXT   NOT NULL
);

CREATE INDEX records_by_start ON records (started_at, id);
