-- The ledger of gifts between players in a village. Each gift has a line for the giver, and one for
-- the receiver. It belongs to no book and names nobody.
CREATE TABLE gifts (
    -- The hash of a secret in the player's save.
    account     TEXT   NOT NULL,
    -- Rises within an account.
    number      BIGINT NOT NULL,
    -- The giver's random number for it.
    gift        BIGINT NOT NULL,
    item        TEXT   NOT NULL,
    -- The other player's id.
    friend      BIGINT NOT NULL,
    -- 1 or 0.
    is_received BIGINT NOT NULL,
    PRIMARY KEY (account, number)
);

CREATE INDEX gifts_by_id ON gifts (account, gift);
