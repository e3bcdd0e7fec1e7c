"""The render modes, which PettingZoo and Gymnasium define alike."""

from typing import Any

from noughts.env.picture import Picture, picture_of
from noughts.rules import Position, State

_MODES = "ansi", "human", "rgb_array"


def rendering_metadata() -> dict[str, Any]:
    return {"render_modes": list(_MODES), "render_fps": 1}


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in _MODES:
        raise ValueError(f"render_mode is None, 'ansi', 'human' or 'rgb_array', not {mode!r}")
    return mode


def render(state: State, mode: str | None) -> str | Picture | None:
    if mode == "rgb_array":
        return picture_of(state)
    if mode == "human":
        print(f"{Position(state)}\n")
    return str(Position(state)) if mode == "ansi" else None
