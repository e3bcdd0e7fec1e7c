"""The tables. Step N takes a database from version N to N + 1.

Never edit a step that has been released: add another, and a fixture of the old version.
"""

APPLICATION_ID = 0x4E6F7567  # "Noug"
GUEST_ID = 0
"""The `account` of the guest's rows, and of rows that belong to nobody."""
_HIGHEST_PLAUSIBLE_VERSION = 255

STEPS = [
    """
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
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        saves INTEGER NOT NULL DEFAULT 0,      -- shows when another process has written the row
        record TEXT NOT NULL                   -- JSON, as in protocol/record.py
    );
    -- A game in one account's history. Every query starts here, so it sees nobody else's games.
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
    CREATE INDEX entries_of_game ON entries (game_id);
    CREATE UNIQUE INDEX entries_by_uid ON entries (account, uid);
    CREATE INDEX entries_rated ON entries (account, game, started, game_id)
        WHERE against_mu IS NOT NULL;
    CREATE INDEX entries_to_resume ON entries (account, resumable, started, game_id)
        WHERE resumable > 0;
    -- Whatever else is kept, as JSON: progress in puzzles, MENACE's beads, a server's rooms.
    CREATE TABLE notes (
        account INTEGER NOT NULL,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (account, kind, key)
    )
    """,
    # The tables stay as they are. A record may now have an `opening`, or be of a game that version
    # 1 does not have, and a reader of that version would take such a record for damage.
    "",
]


def is_newer(application_id: int, version: int) -> bool:
    """Whether a file's header is that of a later release. A wilder version is damage."""
    return application_id == APPLICATION_ID and len(STEPS) < version <= _HIGHEST_PLAUSIBLE_VERSION
