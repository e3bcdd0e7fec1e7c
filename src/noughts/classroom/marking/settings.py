"""What a marking is run with. Results made with other settings cannot be mixed with its own."""

from msgspec import Struct

from noughts.rules import Game, game_for


class Settings(Struct, frozen=True):
    """Each field has the name of its option."""

    game: str
    seconds: float
    """For a move."""
    memory: int
    """In MB."""
    seed: int
    protocol: str | None

    @property
    def rules(self) -> Game:
        return game_for(self.game)
