-- Records in format 3. Once it is released, never edit this file: later versions must open it.
PRAGMA application_id = 1798386227;
PRAGMA user_version = 3;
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
    moved INTEGER NOT NULL DEFAULT 0,
    code TEXT NOT NULL DEFAULT ('c' || lower(hex(randomblob(5)))));
CREATE TABLE sittings (
    child TEXT NOT NULL REFERENCES children (id) ON DELETE CASCADE,
    sitting TEXT NOT NULL,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    time TEXT NOT NULL,
    tries TEXT NOT NULL CHECK (json_valid(tries)),
    discarded INTEGER NOT NULL DEFAULT 0,
    decided INTEGER NOT NULL DEFAULT 0,
    stamp INTEGER NOT NULL DEFAULT 0,
    study TEXT NOT NULL DEFAULT '',
    changes TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (child, sitting));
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
CREATE TABLE erased (mark TEXT PRIMARY KEY);
CREATE TABLE undo (changes TEXT NOT NULL CHECK (json_valid(changes)));
CREATE INDEX children_by_class ON children (class);
INSERT INTO classes VALUES (1, 'Owls', 'owls', 0, 1);
INSERT INTO children VALUES
    (1, 'a1', 'Zoé Roy', 'Zoé', '71', 0, 1, 0, 'c0123456789'),
    (2, 'b2', 'Sam', 'Sam', '', 5, 1, 0, 'cabcdefabcd');
INSERT INTO sittings VALUES
    ('a1', 's1', '3', 'play', '2026-03-02T09:00:00+01:00',
        '[["move","alone",null],["count","count","too_few",3,2,"steps","B:2:0:3",4,61.5]]',
        0, 0, 1772438400000000, '', ''),
    ('a1', 's3', '4', 'check', '2026-03-04T09:00:00+01:00',
        '[["count","alone",null,2,2,"steps","B:1:0:2",0,9.5]]', 0, 0, 0, 'before', 'length=6'),
    ('b2', 's2', 'checkers', 'paper', '2026-03-03T09:00:00+01:00',
        '[["paper","alone",null,null,null,null,null,null,null]]', 1, 1772528400000000, 0, '', '');
INSERT INTO notes VALUES
    ('a1', 'ready 2', 'true', 1772528400000000),
    ('a1', 'passed 3', '"s1"', 1772438400000000),
    ('a1', 'finished', '"s1"', 7),
    ('a1', 'board', '"tablet 1"', 1772438399000000),
    ('b2', 'start', '5', 1772528400000000);
INSERT INTO settings VALUES
    (1, 'most_wins', '3'),
    (1, 'check', '["before", 4, "B:1:0:2"]'),
    (1, 'plan', '{"groups": [[["a1", "b2"], 3, "guided"]], "day": "", "number": 0}');
INSERT INTO erased VALUES ('3f9c');
INSERT INTO undo VALUES ('[["settings", [1, "most_wins"], null, {"class": 1, "name": "most_wins", "value": "3"}]]');
