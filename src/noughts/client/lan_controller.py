"""The controller for hosting and joining. It is not in `app` because it opens sockets."""

import asyncio
from dataclasses import replace

from msgspec import structs

from noughts.app.jobs import Job
from noughts.app.new_game_settings import GameSettings
from noughts.app.session import UserSession
from noughts.client.hosted_game import HostedGame
from noughts.client.own_server import OwnServer
from noughts.client.remote_game import RemoteGame
from noughts.i18n import Message, NoughtsError
from noughts.lan.links import Invitation, Link, normalise_code
from noughts.protocol.base import Failure
from noughts.protocol.lan import (
    FindNearbyGames,
    HostGame,
    JoinGame,
    Joining,
    LanCommand,
    LeaveNetworkGame,
    NearbyGameView,
    NearbyView,
    OfferNextAddress,
)
from noughts.protocol.new_game import GameForm


class LanController:
    def __init__(self, session: UserSession, own_server: OwnServer) -> None:
        self._own_server = own_server
        self._session, self._context = session, session.context
        self._invitation: Invitation | None = None

    def handle(self, command: LanCommand) -> None:
        context = self._context
        match command:
            case HostGame(form):
                self._host(form)
            case OfferNextAddress() if self._invitation:
                self._invitation.next_address()
                context.publish(self._invitation.view())
            case FindNearbyGames():
                context.publish(NearbyView(None))
                context.jobs.start(
                    _find_nearby,
                    context.publish,
                    lambda error: context.publish(Failure(error.message)),
                )
            case JoinGame(link, code):
                self._join(Link.parse(link), normalise_code(code))
            case LeaveNetworkGame():
                self._session.new_game.start_default()

    def _host(self, form: GameForm | None) -> None:
        session, settings = self._session, None
        if form:
            settings = structs.replace(GameSettings.from_form(form), players=2, opponents=())
        session.play.disconnect()  # a server has one hosted game at most
        try:
            game = HostedGame(settings, self._own_server, self._context, resume=form is None)
        except NoughtsError:
            session.new_game.start_default()
            raise
        session.play.connect(game)
        self._invitation = game.invitation
        self._context.publish(game.invitation.view())

    def _join(self, link: Link, code: str) -> None:
        session, link = self._session, replace(link, code=link.code or code)
        if not link.code:
            raise NoughtsError(
                Message("code-needed", "give the room code, which is on the host's screen")
            )
        session.play.connect(
            RemoteGame(link, self._context), on_failure=session.new_game.start_default
        )
        self._context.publish(Joining())


def _find_nearby(job: Job) -> NearbyView:
    from noughts.lan import discovery  # zeroconf is slow to load

    found = asyncio.run(discovery.find_nearby_games())
    return NearbyView([NearbyGameView(game.title, game.link.host_and_port) for game in found])
