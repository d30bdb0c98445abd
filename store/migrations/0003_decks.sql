CREATE TABLE decks (
    book TEXT NOT NULL,
    id   TEXT NOT NULL,
    -- The deck, as JSON, with its photos.
    deck TEXT NOT NULL,
    PRIMARY KEY (book, id)
);
