"""Salvages the databases in the data folder, and says what was recovered and what was lost."""

from collections.abc import Iterator

from noughts.i18n import Message, PluralMessage, all_of
from noughts.store.folder import MAIN_DATABASE, ROOMS_DATABASE, TOURNAMENTS_DATABASE, data_folder
from noughts.store.salvage import SalvageCounts, SalvagedFile, needs_salvage, salvage


def salvage_data_folder() -> Iterator[Message]:
    """Does the work as the report is read. The other files are replaced only if damaged."""
    path = data_folder() / MAIN_DATABASE
    if path.exists():
        file = salvage(MAIN_DATABASE)
        yield from _report(file, _recovered_and_lost(file))
    else:
        yield Message("nothing-to-salvage", "There is no {path} to salvage", path=path)
    if needs_salvage(ROOMS_DATABASE):
        file = salvage(ROOMS_DATABASE)
        yield from _report(file, _rooms_recovered_and_lost(file))
    if needs_salvage(TOURNAMENTS_DATABASE):
        file = salvage(TOURNAMENTS_DATABASE)
        yield from _report(file, _tournaments_recovered_and_lost(file))


def _report(file: SalvagedFile, details: Iterator[Message]) -> Iterator[Message]:
    yield from details
    if file.pages_were_damaged:
        yield Message(
            "salvage-damaged-pages",
            "The file itself was damaged, so it may have held more than could be counted",
        )
    yield Message("salvage-old-file", "The old file is kept as {path}", path=file.old_copy)


def _recovered_and_lost(file: SalvagedFile) -> Iterator[Message]:
    counts = file.counts
    accounts = PluralMessage("accounts", "{count:,} profile", "{count:,} profiles", counts.accounts)
    yield Message(
        "salvage-recovered",
        "Recovered {accounts}, {games} and {notes} into a new {path}",
        accounts=accounts,
        games=_games(counts.games),
        notes=_notes(counts.notes),
        path=file.path,
    )
    if counts.games_lost or counts.notes_lost:
        yield Message(
            "salvage-lost",
            "Lost {games} and {notes}",
            games=_games(counts.games_lost),
            notes=_notes(counts.notes_lost),
        )
    elif not file.pages_were_damaged:
        yield Message("salvage-lost-nothing", "Nothing was lost")
    yield from _repairs(counts)


def _repairs(counts: SalvageCounts) -> Iterator[Message]:
    if counts.games_without_entry:
        yield PluralMessage(
            "salvage-games-by-name",
            "{count:,} game had lost its owner. It went to the players it names, or else to the"
            " guest, and is unrated",
            "{count:,} games had lost their owners. They went to the players they name, or else to"
            " the guest, and are unrated",
            counts.games_without_entry,
        )
    if counts.accounts_remade:
        yield PluralMessage(
            "salvage-accounts-remade",
            "The profile of {names} was made again from its games, and has no password",
            "The profiles of {names} were made again from their games, and have no passwords",
            len(counts.accounts_remade),
            names=all_of(counts.accounts_remade),
        )


def _rooms_recovered_and_lost(file: SalvagedFile) -> Iterator[Message]:
    yield PluralMessage(
        "salvage-rooms",
        "Recovered {count:,} room into a new {path}, and lost {lost:,}",
        "Recovered {count:,} rooms into a new {path}, and lost {lost:,}",
        file.counts.notes,
        path=file.path,
        lost=file.counts.notes_lost,
    )


def _tournaments_recovered_and_lost(file: SalvagedFile) -> Iterator[Message]:
    yield Message(
        "salvage-tournaments",
        "Of the tournaments and their games, recovered {count:,} into a new {path}, "
        "and lost {lost:,}",
        count=file.counts.notes,
        path=file.path,
        lost=file.counts.notes_lost,
    )


def _games(count: int) -> Message:
    return PluralMessage("games", "{count:,} game", "{count:,} games", count)


def _notes(count: int) -> Message:
    return PluralMessage(
        "progress-notes", "{count:,} note of progress", "{count:,} notes of progress", count
    )
