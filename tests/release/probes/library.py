"""Prints the public library's names and signatures, and the results of using it, as JSON."""

import inspect
import json

import noughts
import noughts.env

GAMES = {
    "3x3": "1 5 9 3 7 4 8",
    "misere": "1 5 2",
    "4x3": "1 6",
    "ultimate": "55 51 15 53 35 52 25",
    "qubic": "1a1 2b2",
    "gomoku": "h8 i9",
}


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    described = {}
    for index, parameter in enumerate(parameters):
        described[parameter.name] = {"index": index, "kind": parameter.kind.name}
        if parameter.default is not parameter.empty:
            described[parameter.name]["default"] = repr(parameter.default)
    required = [parameter.name for parameter in parameters if parameter.default is parameter.empty]
    return {"parameters": described, "required": required}


def attributes(value):
    """Each public attribute of an object, with its signature if it is a method."""
    described = {}
    for name in dir(value):
        if not name.startswith("_"):
            attribute = getattr(value, name)
            if inspect.ismethod(attribute):
                described[name] = signature(attribute)
            else:
                described[name] = repr(attribute)
    return described


def exported(module):
    described = {}
    for name in module.__all__:
        value = getattr(module, name)
        described[name] = signature(value) if inspect.isfunction(value) else "class"
    return described


def position(game, moves):
    played = noughts.start(game).play(*moves.split())
    return {
        "attributes": attributes(played),
        "marks": [played[cell] for cell in played.cells],
        "str": str(played),
        "repr": repr(played),
    }


def results():
    opening = noughts.start("3x3").play(1, "2")
    bot = noughts.bot("level2", seed=7)
    return {
        "verdict": attributes(noughts.solve(opening)),
        "made verdict": attributes(noughts.Verdict("draw", None, ("5",))),
        "outcome": attributes(opening.play(4, 5, 7).outcome),
        "hint": attributes(noughts.hint(opening)),
        "review": [attributes(move) for move in noughts.review("3x3", "1 5 9 3")],
        "bot": attributes(bot),
        "choices": [bot.choose(opening) for _ in range(10)],
    }


def error_of(call):
    try:
        call()
    except Exception as error:
        public = noughts.MoveError, ValueError, TypeError
        return {kind.__name__: True for kind in public if isinstance(error, kind)}
    return None


def errors():
    over = noughts.start().play(1, 4, 2, 5, 3)
    return {
        "taken cell": error_of(lambda: noughts.start().play(5, 5)),
        "unknown cell": error_of(lambda: noughts.start()["z9"]),
        "unknown game": error_of(lambda: noughts.start("chess")),
        "unknown bot": error_of(lambda: noughts.bot("nobody")),
        "hint after the end": error_of(lambda: noughts.hint(over)),
        "choice after the end": error_of(lambda: noughts.bot("random").choose(over)),
        "not a position": error_of(lambda: noughts.solve("3x3")),
    }


def episode(game, moves):
    environment = noughts.env.env(game, render_mode="ansi")
    environment.reset(seed=1)
    steps = []
    for move in moves.split():
        environment.step(noughts.start(game).cells.index(move))
        observation, reward, terminated, truncated, _ = environment.last()
        arrays = {name: array.tolist() for name, array in observation.items()}
        steps.append([environment.agent_selection, arrays, reward, terminated, truncated])
    agent = environment.possible_agents[0]
    return {
        "name": environment.metadata["name"],
        "spaces": [str(environment.observation_space(agent)), str(environment.action_space(agent))],
        "steps": steps,
        "render": environment.render(),
    }


description = {
    "names": {"noughts": exported(noughts), "noughts.env": exported(noughts.env)},
    "positions": {game: position(game, moves) for game, moves in GAMES.items()},
    "results": results(),
    "errors": errors(),
    "episodes": {game: episode(game, moves) for game, moves in GAMES.items()},
}
print(json.dumps(description))
