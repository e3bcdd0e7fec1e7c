import subprocess
import sys

from msgspec.structs import replace
from support.messages import refused
from support.records import DRAWN, WON, store

from noughts.app.learn.lesson_progress import LessonProgress
from noughts.app.learn.progress import LearningProgress
from noughts.app.session import UserSession
from noughts.app.thumbnails import thumbnail_of
from noughts.coach.lessons.courses import COURSES
from noughts.protocol.history import HistoryView, ListGames, ShowStatistics, StatisticsView
from noughts.protocol.learn import ExerciseView
from noughts.protocol.today import OpenTodayItem, ShowToday, TodayView
from noughts.store import Accounts


def today(player):
    player.handle(ShowToday())
    return {item.kind: item for item in player.last(TodayView).items}


def test_a_new_user_is_offered_a_puzzle_a_lesson_and_the_first_rung(front_end):
    items = today(front_end())
    assert list(items) == ["puzzle", "lesson", "opponent"]
    assert items["lesson"].key == COURSES[0].lessons[0].key
    assert items["opponent"].key == items["opponent"].picture == "rung1"


def test_each_item_opens_what_it_shows(front_end, db):
    store(db, WON, bot="rung1")
    store(db, "5 1", bot="rung3")
    player = front_end()
    items = today(player)
    player.handle(OpenTodayItem("game"))
    assert player.game.board.cells == items["game"].scene.board.cells == "O...X...."
    assert items["game"].picture == "rung3"
    player.handle(OpenTodayItem("puzzle"))
    assert (
        thumbnail_of(player.last(ExerciseView).scene).board.cells
        == items["puzzle"].scene.board.cells
    )
    player.handle(OpenTodayItem("lesson"))
    assert player.last(ExerciseView).title == items["lesson"].title.values["title"]
    player.handle(OpenTodayItem("opponent"))
    assert player.record.seats[1].bot == items["opponent"].key == "rung2"


def test_the_list_follows_each_users_own_progress(front_end, db):
    store(db, "5 1")
    store(db, DRAWN, bot="rung12")
    guest = front_end()
    LearningProgress(db, 0).record_daily(guest.context.today())
    for course in COURSES:
        for lesson in course.lessons:
            LessonProgress(db, 0).record_lesson(lesson.key)
    items = today(guest)
    assert list(items) == ["game", "puzzle", "opponent"]
    assert items["puzzle"].done
    assert items["opponent"].game == "ultimate"
    with refused("no-lesson-left"):
        guest.handle(OpenTodayItem("lesson"))
    Accounts(db).sign_up("Ann", "")
    anns = today(front_end(Accounts(db).named("Ann")))
    assert list(anns) == ["puzzle", "lesson", "opponent"]
    assert not anns["puzzle"].done


def test_a_user_who_chose_adaptive_is_offered_it_again(front_end):
    assert today(front_end().start(bot="adaptive"))["opponent"].key == "adaptive"


def test_a_session_starts_without_the_list_the_courses_or_the_puzzles():
    script = "import sys, noughts.app.session; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    later = "noughts.app.today", "noughts.app.ladder", "noughts.app.learn", "noughts.coach.lessons"
    assert [name for name in loaded if name.startswith(later)] == []


def test_a_game_against_another_profile_shows_their_picture_but_not_to_a_phone(front_end, db):
    accounts = Accounts(db)
    accounts.sign_up("Ben", "", "rocket")
    accounts.sign_up("Ann", "")
    for moves in (WON, "5 1"):
        store(db, moves, accounts.named("Ben"), bot=None)

    def pictures(at_this_computer):
        player = front_end(accounts.named("Ann"))
        player.session = UserSession(replace(player.context, at_this_computer=at_this_computer))
        player.handle(ListGames())
        player.handle(ShowStatistics())
        (opponent,) = player.last(StatisticsView).games[0].opponents
        shown = today(player)["game"], opponent, *player.last(HistoryView).rows
        return {each.picture for each in shown}

    assert pictures(at_this_computer=True) == {"rocket"}
    assert pictures(at_this_computer=False) == {"guest"}
