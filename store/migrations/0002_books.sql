-- Records from before there were books. Opening the database files them in the household's.
CREATE TABLE unfiled_records (
    id     TEXT NOT NULL PRIMARY KEY,
    record TEXT NOT NULL
);

INSERT INTO unfiled_records (id, record) SELECT id, record FROM records;

DROP TABLE records;

CREATE TABLE books (
    id    TEXT   NOT NULL PRIMARY KEY,
    -- Every change begins by raising this, which locks the book until the change is done.
    edits BIGINT NOT NULL
);

CREATE TABLE records (
    book       TEXT   NOT NULL,
    id         TEXT   NOT NULL,
    game       TEXT   NOT NULL,
    started_at BIGINT NOT NULL,
    -- What replaying the record gave, as JSON.
    summary    TEXT   NOT NULL,
    -- The record, as JSON. It comes last, so that a list never has to read past it.
    record     TEXT   NOT NULL,
    PRIMARY KEY (book, id)
);

CREATE INDEX records_by_start ON records (book, started_at, id);
CREATE INDEX records_by_game ON records (book, game, started_at, id);

-- A `name`, here and below, is folded so that its spellings are equal.
CREATE TABLE names (
    book     TEXT NOT NULL,
    name     TEXT NOT NULL,
    spelling TEXT NOT NULL,
    -- The name that this person goes by: this same one, until they are renamed or merged.
    player   TEXT NOT NULL,
    PRIMARY KEY (book, name)
);

CREATE INDEX names_by_player ON names (book, player);

CREATE TABLE appearances (
    book       TEXT   NOT NULL,
    name       TEXT   NOT NULL,
    started_at BIGINT NOT NULL,
    id         TEXT   NOT NULL,
    game       TEXT   NOT NULL,
    PRIMARY KEY (book, name, started_at, id)
);

CREATE INDEX appearances_by_game ON appearances (book, name, game, started_at, id);

-- Running totals, so that statistics cost the same in a book of any size.
CREATE TABLE tallies (
    book  TEXT   NOT NULL,
    name  TEXT   NOT NULL,
    game  TEXT   NOT NULL,
    games BIGINT NOT NULL,
    wins  BIGINT NOT NULL,
    tally TEXT   NOT NULL,
    PRIMARY KEY (book, name, game)
);
