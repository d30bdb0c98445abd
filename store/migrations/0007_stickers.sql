-- The first time that each name earned each sticker. A row outlasts the game that it came from.
CREATE TABLE stickers (
    book      TEXT   NOT NULL,
    name      TEXT   NOT NULL,
    game      TEXT   NOT NULL,
    sticker   TEXT   NOT NULL,
    -- The name as it was typed, since a name without games leaves `names`.
    spelling  TEXT   NOT NULL,
    -- When that game began.
    earned_at BIGINT NOT NULL,
    -- That game's id, or empty if the sticker was imported without it.
    record    TEXT   NOT NULL,
    PRIMARY KEY (book, name, game, sticker)
);
