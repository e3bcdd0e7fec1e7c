"""Tells the user of damaged data that a controller has had to step over."""

from noughts.protocol.base import Notice, Publish, View
from noughts.store import Database


def with_damage_warnings(publish: Publish, database: Database) -> Publish:
    """Follows a view with a notice, if damage has been found since the view before."""

    def publish_and_warn(view: View) -> None:
        publish(view)
        if warning := database.damage.take_warning():
            publish(Notice(warning, lasting=True))

    return publish_and_warn
