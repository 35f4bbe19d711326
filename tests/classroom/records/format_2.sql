-- Records in format 2. Never edit this file: every later version must still open it.
PRAGMA application_id = 1798386227;
PRAGMA user_version = 2;
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    first_name TEXT NOT NULL,
    archived INTEGER NOT NULL DEFAULT 0,
    used INTEGER NOT NULL DEFAULT 0);
CREATE TABLE children (
    place INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    given TEXT NOT NULL,
    number TEXT NOT NULL,
    picture INTEGER NOT NULL,
    class INTEGER NOT NULL REFERENCES classes (id),
    moved INTEGER NOT NULL DEFAULT 0);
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
CREATE TABLE notes (
    child TEXT NOT NULL REFERENCES children (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL CHECK (json_valid(value)),
    decided INTEGER NOT NULL,
    PRIMARY KEY (child, name));
CREATE TABLE settings (
    class INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL CHECK (json_valid(value)),
    PRIMARY KEY (class, name));
CREATE TABLE summaries (
    child TEXT PRIMARY KEY REFERENCES children (id) ON DELETE CASCADE,
    method TEXT NOT NULL,
    revision INTEGER NOT NULL,
    games TEXT NOT NULL CHECK (json_valid(games)));
CREATE INDEX children_by_class ON children (class);
INSERT INTO classes VALUES (1, '', '', 1, 0), (2, 'Owls', 'owls', 0, 1);
INSERT INTO children VALUES
    (1, 'a1', 'Zoé Roy', 'Zoé', '71', 0, 2, 1772528400000000000),
    (2, 'b2', 'Sam', 'Sam', '', 5, 2, 0),
    (3, 'c3', 'Ana Gil', 'Ana', '', 0, 1, 0);
INSERT INTO sittings VALUES
    ('a1', 's1', '3', 'play', '2026-03-02T09:00:00+01:00',
        '[["move","alone",null],["move","count","counted_start"]]', 0, 0),
    ('b2', 's2', 'checkers', 'paper', '2026-03-03T09:00:00+01:00',
        '[["move","alone",null]]', 1, 1772528400000000000);
INSERT INTO overrules VALUES ('a1', '2', 1, 1772528400000000000);
INSERT INTO notes VALUES
    ('a1', 'pin game', '5', 1772528400000000000),
    ('a1', 'pin numerals', 'true', 1772528400000000000),
    ('a1', 'language', '"fr"', 1772528400000000000),
    ('a1', 'comment', '"Bravo !"', 1772528400000000000),
    ('b2', 'pin game', 'null', 1772528400000000000),
    ('b2', 'absent', '"2026-03-02"', 1772528400000000000);
INSERT INTO settings VALUES
    (2, 'most_wins', '3'),
    (2, 'minutes', '8'),
    (2, 'curriculum', '"england"'),
    (2, 'site', '"https://school.example/games/"'),
    (2, 'plan', '{"day": "", "groups": [[["a1", "b2"], 3, "guided"]]}'),
    (2, 'queue', '{"waiting": ["b2", "a1"],
        "seats": {"tablet 1": [["a1", "b2"], true, 1772528400.5, 1772528300.5, "a1", 2]}}');
INSERT INTO summaries VALUES ('a1', 'another release', 1772528400000000000, '[["3", "anything"]]');
