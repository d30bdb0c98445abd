-- The version of the book's summaries and totals. Opening the database rebuilds any other.
ALTER TABLE books ADD COLUMN summary_version BIGINT NOT NULL DEFAULT 0;
-- About how much room the book takes.
ALTER TABLE books ADD COLUMN bytes BIGINT NOT NULL DEFAULT 0;

-- The name that this one was last renamed to or merged into: itself, if none.
ALTER TABLE names ADD COLUMN merged_into TEXT NOT NULL DEFAULT '';
-- 1 if someone has undone that, so that an import does not do it again.
ALTER TABLE names ADD COLUMN is_separated BIGINT NOT NULL DEFAULT 0;
UPDATE names SET merged_into = player;

-- A key that has no row here opens the book whose id is its hash.
CREATE TABLE book_keys (
    hash   TEXT NOT NULL PRIMARY KEY,
    book   TEXT NOT NULL,
    -- 'current', 'next' until its first use, 'withdrawn', or 'erased' with its book.
    state  TEXT NOT NULL,
    -- The household's key itself, so that its link can be shown again. Otherwise empty.
    secret TEXT NOT NULL
);

CREATE INDEX book_keys_by_book ON book_keys (book);

CREATE TABLE deleted_records (
    book       TEXT   NOT NULL,
    id         TEXT   NOT NULL,
    deleted_at BIGINT NOT NULL,
    summary    TEXT   NOT NULL,
    record     TEXT   NOT NULL,
    PRIMARY KEY (book, id)
);

CREATE INDEX deleted_records_by_time ON deleted_records (book, deleted_at, id);

-- For games whose own date is impossible. Their records stay as they were sent.
CREATE TABLE corrected_dates (
    book       TEXT   NOT NULL,
    id         TEXT   NOT NULL,
    started_at BIGINT NOT NULL,
    PRIMARY KEY (book, id)
);

-- What the last server on this database noted for the commands.
CREATE TABLE settings (
    name  TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);
