"""A user's stored progress in lessons. Without a usable store there is none."""

from contextlib import suppress

from noughts.store import Database, KeyValueStore, StoreError


class LessonProgress:
    def __init__(self, database: Database, account: int) -> None:
        self._lessons = KeyValueStore(database, account, "lessons", bool)
        self._courses = KeyValueStore(database, account, "courses", str)

    def lessons_done(self) -> set[str]:
        with suppress(StoreError):
            return set(self._lessons.all())
        return set()

    def record_lesson(self, key: str) -> None:
        with suppress(StoreError):
            self._lessons.put(key, True)

    def latest_course(self) -> str | None:
        """The game of the course that the user last studied."""
        with suppress(StoreError):
            return self._courses.get("latest")
        return None

    def record_latest_course(self, game: str) -> None:
        with suppress(StoreError):
            self._courses.put("latest", game)
