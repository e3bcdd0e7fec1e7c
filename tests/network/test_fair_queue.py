"""Whose job runs next, what each waiting job is told, and which search is cut short."""

import pytest
from support.messages import refused

from noughts.i18n import Message
from noughts.server.fair_queue import FairQueue


class FakeJob:
    """Its owner is the first letter of its name."""

    def __init__(self, name, begun):
        self.name, self.owner, self._begun = name, name[0], begun
        self.is_wanted, self.may_be_cut_short = True, False
        self.place, self.stops = None, 0

    def begin(self):
        self._begun.append(self.name)

    def stop(self):
        self.stops += 1

    def show_place(self, place):
        self.place = place


class Queued:
    def __init__(self, names, at_once=1):
        self.queue = FairQueue(at_once, 3, Message("too-many", "too many"))
        self.jobs, self.begun = {}, []
        self.add(names)

    def add(self, names):
        for name in names.split():
            job = FakeJob(name, self.begun)
            self.queue.add(job)
            self.jobs[name] = job

    def finish(self, name):
        self.queue.finish(self.jobs.pop(name))

    def change(self, names, **state):
        for name in names.split():
            vars(self.jobs[name]).update(state)
        self.queue.advance()

    @property
    def places(self):
        return {name: job.place for name, job in self.jobs.items() if job.place and job.is_wanted}

    @property
    def stops(self):
        return {name: job.stops for name, job in self.jobs.items() if job.stops}


def test_owners_take_turns_in_the_order_that_their_places_foretell():
    line = Queued("a1 a2 a3 b1 b2 c1")
    assert line.places == {"b1": 1, "c1": 2, "a2": 3, "b2": 4, "a3": 5}
    while line.jobs:
        line.finish(line.begun[-1])
    assert line.begun == ["a1", "b1", "c1", "a2", "b2", "a3"]


def test_one_owner_never_holds_two_turns():
    line = Queued("a1 a2 a3 b1", at_once=3)
    assert line.begun == ["a1", "b1"]


def test_places_count_down_as_jobs_finish_or_are_withdrawn():
    line = Queued("a b c d")
    line.queue.withdraw(line.jobs.pop("c"))
    assert line.places == {"b": 1, "d": 2}
    line.finish("a")
    assert line.places == {"d": 1}


def test_a_running_job_that_is_withdrawn_holds_its_turn_until_it_has_stopped():
    line = Queued("a b")
    line.queue.withdraw(line.jobs["a"])
    assert line.stops == {"a": 1}
    assert line.begun == ["a"]


def test_an_owners_limit_counts_only_their_own_wanted_jobs():
    line = Queued("a1 a2 a3")
    with refused("too-many"):
        line.add("a4")
    line.add("b1")
    line.change("a2", is_wanted=False)
    line.add("a4")
    assert line.places == {"b1": 1, "a3": 2, "a4": 3}


def test_a_job_whose_tab_is_away_is_passed_over_and_is_next_on_its_return():
    line = Queued("a b c d")
    line.change("b", is_wanted=False)
    line.finish("a")
    assert line.begun == ["a", "c"]
    line.change("b", is_wanted=True)
    assert line.places == {"b": 1, "d": 2}


@pytest.mark.parametrize(
    ("waiting", "stops"),
    [("", {}), ("c", {"a": 1}), ("c c2", {"a": 1}), ("b2", {"b": 1}), ("c d e", {"a": 1, "b": 1})],
)
def test_searches_that_have_had_their_turn_make_way_only_as_needed(waiting, stops):
    line = Queued(f"a b {waiting}", at_once=2)
    assert line.stops == {}
    line.change("a b", may_be_cut_short=True)
    line.queue.advance()
    assert line.stops == stops


def test_a_search_that_nobody_is_watching_is_cut_short():
    line = Queued("a b", at_once=2)
    line.change("a b", may_be_cut_short=True)
    line.change("b", is_wanted=False)
    assert line.stops == {"b": 1}
