-- Records in format 1. Never edit this file: every later version must still open it.
PRAGMA application_id = 1798386227;
PRAGMA user_version = 1;
CREATE TABLE children (
    place INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    given TEXT NOT NULL,
    number TEXT NOT NULL,
    picture INTEGER NOT NULL);
CREATE TABLE sittings (
    child TEXT NOT NULL REFERENCES children (id) ON DELETE CASCADE,
    sitting TEXT NOT NULL,
    game TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('play', 'check', 'paper')),
    time TEXT NOT NULL,
    observations TEXT NOT NULL CHECK (json_valid(observations)),
    discarded INTEGER NOT NULL DEFAULT 0,
    decided INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (child, sitting));
CREATE TABLE overrules (
    child TEXT NOT NULL REFERENCES children (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    ready INTEGER,
    decided INTEGER NOT NULL,
    PRIMARY KEY (child, game));
CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
INSERT INTO children VALUES (1, 'a1', 'Zoé Roy', 'Zoé', '71', 0), (2, 'b2', 'Sam', 'Sam', '', 5);
INSERT INTO sittings VALUES
    ('a1', 's1', '3', 'play', '2026-03-02T09:00:00+01:00',
        '[["move","alone",null],["move","count","counted_start"]]', 0, 0),
    ('b2', 's2', 'checkers', 'paper', '2026-03-03T09:00:00+01:00',
        '[["move","alone",null]]', 1, 1772528400000000000);
INSERT INTO overrules VALUES
    ('a1', '2', 1, 1772528400000000000),
    ('b2', '1', NULL, 1772528400000000000);
INSERT INTO settings VALUES ('most_wins', 3);
