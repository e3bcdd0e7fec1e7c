"""Tells the story of a whole game in a sentence or two."""

from noughts.coach.review.commentary import Marks
from noughts.coach.review.story import Story
from noughts.i18n import NO_MESSAGE, Message, PluralMessage, Sentences


def summary_of(story: Story, marks: Marks) -> Message:
    cut_short = NO_MESSAGE
    if story.skipped:
        cut_short = PluralMessage(
            "review-cut-short",
            "There was no time for the first {count} move",
            "There was no time for the first {count} moves",
            story.skipped,
        )
    return Sentences(_how_it_was_lost(story, marks) or _mistakes_found(story), cut_short)


def _how_it_was_lost(story: Story, marks: Marks) -> Message:
    move, slide = story.turning_point, story.slide
    if move is None or story.loser is None:
        return NO_MESSAGE
    mark, cell = marks[story.loser], story.states[0].game.cell_names[move.cell]
    if move.before.result == "loss":
        return Message(
            "story-always-lost",
            "Against perfect play, {mark} was already lost at move {number}",
            mark=mark,
            number=story.moves_of(story.loser)[0].ply + 1,
        )
    if slide:
        return Message(
            "story-slide",
            "{mark} lost little by little, from about {before:.0%} at move {first} to {after:.0%} "
            "after move {last}. The largest step was move {number}, at {cell}",
            mark=mark,
            before=slide.first.before.chance,
            first=slide.first.ply + 1,
            after=slide.last.chance,
            last=slide.last.ply + 1,
            number=move.ply + 1,
            cell=cell,
        )
    return Message(
        "story-turning-point",
        "The game turned at move {number}, {mark} at {cell}",
        number=move.ply + 1,
        mark=mark,
        cell=cell,
    )


def _mistakes_found(story: Story) -> Message:
    count = sum(1 for move in story.moves.values() if move.is_mistake)
    if not count:
        return Message("no-mistake-found", "No mistake was found")
    return PluralMessage("mistakes-found", "{count} mistake found", "{count} mistakes found", count)
