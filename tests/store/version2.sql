-- A version-2 database, as SQLite dumps it. Never edit it.
PRAGMA journal_mode = WAL;
PRAGMA application_id = 1315927399;
PRAGMA user_version = 2;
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
CREATE TABLE entries (
        account INTEGER NOT NULL,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        uid TEXT NOT NULL,
        game TEXT NOT NULL,
        started INTEGER NOT NULL,
        seat INTEGER,                          -- NULL for a game of other players
        opponent TEXT NOT NULL,                -- a computer's key or a person's name
        computer INTEGER NOT NULL,
        result TEXT,                           -- won, drawn, lost or over; NULL while unfinished
        elapsed_ms INTEGER NOT NULL,
        resumable INTEGER NOT NULL,            -- 0 no; 1 only the computer has moved; 2 yes
        against_mu REAL, against_sigma REAL,   -- the opponent's skill, if the game is rated
        mu REAL, sigma REAL,                   -- the account's skill after it
        PRIMARY KEY (account, started, game_id)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES(0,1,'d5bc254010ecc4a4b81223c1289c7b4a','gomoku',1798215633,0,'',0,'lost',10000,0,NULL,NULL,NULL,NULL);
INSERT INTO "entries" VALUES(0,2,'842fa35f3514c31f9a2e7b6a19543fea','gomoku',1798215633,0,'',0,NULL,5000,2,NULL,NULL,NULL,NULL);
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        saves INTEGER NOT NULL DEFAULT 0,      -- shows when another process has written the row
        record TEXT NOT NULL                   -- JSON, as in protocol/record.py
    );
INSERT INTO "games" VALUES(1,10,'{"uid":"d5bc254010ecc4a4b81223c1289c7b4a","game":"gomoku","started":1798215633,"seats":[{"mark":"O","name":"","bot":null},{"mark":"X","name":"","bot":null}],"starter":0,"clock":null,"moves":["h8","a1","h9","a2","h10","a3","h11","a4","h12"],"spent_ms":[1000,1000,1000,1000,1000,1000,1000,1000,1000],"pending_ms":0,"ended":"board","winner":"X","undone":false,"helped":false,"opening":{"rule":"swap2","choices":[{"option":"X","spent_ms":1000}]}}');
INSERT INTO "games" VALUES(2,5,'{"uid":"842fa35f3514c31f9a2e7b6a19543fea","game":"gomoku","started":1798215633,"seats":[{"mark":"X","name":"","bot":null},{"mark":"O","name":"","bot":null}],"starter":0,"clock":null,"moves":["h8","i9","k8","c3"],"spent_ms":[1000,1000,1000,1000],"pending_ms":0,"ended":null,"winner":null,"undone":false,"helped":false,"opening":{"rule":"swap2","choices":[{"option":"more","spent_ms":1000}]}}');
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
INSERT INTO "sqlite_sequence" VALUES('games',2);
COMMIT;
