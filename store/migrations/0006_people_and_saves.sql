-- 1 until the book's players have been made people, which opening the database does.
ALTER TABLE books ADD COLUMN lacks_people BIGINT NOT NULL DEFAULT 0;
-- A database of the first schema has games, but no book yet.
INSERT INTO books (id, edits)
SELECT 'household', 1 WHERE EXISTS (SELECT 1 FROM unfiled_records)
ON CONFLICT DO NOTHING;
UPDATE books SET lacks_people = 1;
-- When the book first had people. By this its devices tell a new database from an erased book.
ALTER TABLE books ADD COLUMN born_at BIGINT NOT NULL DEFAULT 0;
-- The time of the evening's last game, as JSON.
ALTER TABLE books ADD COLUMN last_game TEXT NOT NULL DEFAULT '{}';

-- A row stays with its name through a merge, so that undoing the merge brings its face back.
CREATE TABLE people (
    book   TEXT   NOT NULL,
    name   TEXT   NOT NULL,
    -- The order in which they were made.
    number BIGINT NOT NULL,
    -- Their face and their notes, as JSON.
    person TEXT   NOT NULL,
    PRIMARY KEY (book, name)
);

CREATE TABLE saves (
    book     TEXT   NOT NULL,
    id       TEXT   NOT NULL,
    -- A folded name. It is empty once the save has ended.
    owner    TEXT   NOT NULL,
    revision BIGINT NOT NULL,
    -- The last revision of each device that it follows from, as JSON.
    lineage  TEXT   NOT NULL,
    -- The save, as JSON.
    save     TEXT   NOT NULL,
    PRIMARY KEY (book, id)
);

CREATE INDEX saves_by_owner ON saves (book, owner);
