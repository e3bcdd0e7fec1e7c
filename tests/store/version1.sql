-- A version-1 database, as SQLite dumps it. Never edit it.
PRAGMA journal_mode = WAL;
PRAGMA application_id = 1315927399;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE accounts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused; 0 stands for the guest
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE,              -- the name without its case or Unicode form
        password TEXT,                         -- argon2 hashes, or NULL for no password
        recovery TEXT,
        failures INTEGER NOT NULL DEFAULT 0,
        failed_at REAL NOT NULL DEFAULT 0,
        logged_in INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "accounts" VALUES(1,'Bob','bob',NULL,NULL,0,0.0,0);
INSERT INTO "accounts" VALUES(2,'Zoë','zoë','$argon2id$v=19$m=65536,t=3,p=4$ElXVOlGv+w1iUWnQf23sqg$dwBWbNKDCasoGsTlidp7ymBhnXKrMo8O1QvfO/+ziwE','$argon2id$v=19$m=65536,t=3,p=4$HvGeF1Kmw8PlBaLwj5SkTQ$mO9CYRl4BUox+wRfKv6Futpvj+62J37mYm1mqAo2MiY',0,0.0,1);
CREATE TABLE entries (
        account INTEGER NOT NULL,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        uid TEXT NOT NULL,
        game TEXT NOT NULL,
        started INTEGER NOT NULL,
        seat INTEGER,                          -- NULL for a game of other players
        opponent TEXT NOT NULL,                -- a computer's key or a person's name
        computer INTEGER NOT NULL,
        result TEXT,                           -- won, drawn or lost; NULL while unfinished
        elapsed_ms INTEGER NOT NULL,
        resumable INTEGER NOT NULL,            -- 0 no; 1 only the computer has moved; 2 yes
        against_mu REAL, against_sigma REAL,   -- the opponent's skill, if the game is rated
        mu REAL, sigma REAL,                   -- the account's skill after it
        PRIMARY KEY (account, started, game_id)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,2,'cd6100eea42759e693430bc3424694eb','3x3',1798188123,1,'Zoë',0,'lost',5000,0,2.8389995807770695535e+01,7.76925293420035600888e+00,22.6432295054667,8.06193847159833154591e+00);
INSERT INTO "entries" VALUES(2,1,'0ba0bf685e83872182dbb1ca302e3f78','3x3',1798188123,0,'level2',1,'won',5000,0,25.0,1.0,2.8389995807770695535e+01,7.76925293420035600888e+00);
INSERT INTO "entries" VALUES(2,2,'cd6100eea42759e693430bc3424694eb','3x3',1798188123,0,'Bob',0,'won',5000,0,25.0,8.33333333333333392545e+00,3.0439612585258714716e+01,7.56944895416217);
INSERT INTO "entries" VALUES(2,3,'fc56a66b3b9622583bce863fa06c274a','ultimate',1798188123,0,'level2',1,NULL,2000,2,NULL,NULL,NULL,NULL);
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        saves INTEGER NOT NULL DEFAULT 0,      -- shows when another process has written the row
        record TEXT NOT NULL                   -- JSON, as in match/plain.py
    );
INSERT INTO "games" VALUES(1,1,'{"uid":"0ba0bf685e83872182dbb1ca302e3f78","game":"3x3","started":1798188123,"seats":[{"mark":"X","name":"Zo\u00eb","bot":null},{"mark":"O","name":"Computer","bot":"level2"}],"starter":0,"clock":null,"moves":["1","4","2","5","3"],"spent_ms":[1000,1000,1000,1000,1000],"pending_ms":0,"ended":"board","winner":"X","undone":false,"helped":false}');
INSERT INTO "games" VALUES(2,1,'{"uid":"cd6100eea42759e693430bc3424694eb","game":"3x3","started":1798188123,"seats":[{"mark":"X","name":"Zo\u00eb","bot":null},{"mark":"O","name":"Bob","bot":null}],"starter":0,"clock":null,"moves":["1","4","2","5","3"],"spent_ms":[1000,1000,1000,1000,1000],"pending_ms":0,"ended":"board","winner":"X","undone":false,"helped":false}');
INSERT INTO "games" VALUES(3,1,'{"uid":"fc56a66b3b9622583bce863fa06c274a","game":"ultimate","started":1798188123,"seats":[{"mark":"X","name":"Zo\u00eb","bot":null},{"mark":"O","name":"Computer","bot":"level2"}],"starter":0,"clock":null,"moves":["55","51"],"spent_ms":[1000,1000],"pending_ms":0,"ended":null,"winner":null,"undone":false,"helped":false}');
CREATE TABLE notes (
        account INTEGER NOT NULL,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (account, kind, key)
    );
CREATE INDEX entries_of_game ON entries (game_id);
CREATE UNIQUE INDEX entries_by_uid ON entries (account, uid);
CREATE INDEX entries_rated ON entries (account, game, started, game_id)
        WHERE against_mu IS NOT NULL;
CREATE INDEX entries_to_resume ON entries (account, resumable, started, game_id)
        WHERE resumable > 0;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('accounts',2);
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
