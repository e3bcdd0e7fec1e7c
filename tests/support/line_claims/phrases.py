"""What the parts of a message name, whether a threat that one names is real, and its drawing."""

from itertools import product

from noughts.i18n import Message
from noughts.rules import other_side
from support.line_claims import definitions as rules
from support.line_claims.definitions import play, wins

RUNS = {"kind-run-of-fours", "kind-run-of-threats", "kind-forcing-run", "kind-run-in-plane"}
CUBE = list(product(range(4), repeat=3))


def items(listed):
    """The things in a message such as "a, b and c"."""
    if isinstance(listed, Message) and listed.id in ("and", "comma", "verbatim"):
        return [item for value in listed.values.values() for item in items(value)]
    return [listed]


def cells(game, listed):
    return [game.parse_move(name) for name in items(listed)]


def row(game, marks):
    return [game.parse_move(name) for name in marks.split("-")]


def lines(game, listed):
    """The game's lines that a message describes."""
    return [
        next(line for line in game.lines if game.line_description(line) == description)
        for description in items(listed)
    ]


def three(state, side, named):
    """The marks of a named three, which must be open, and broken if it is called so."""
    marks = row(state.game, named.values["marks"])
    is_broken = marks[1] - marks[0] != marks[2] - marks[1]
    assert named.id == ("the-broken-three" if is_broken else "the-open-three")
    assert rules.is_open_three(state, side, marks)
    return marks


def twos(game, named):
    """The marks of some named open twos, which must be as many as the message says."""
    rows = {frozenset(row(game, marks)) for marks in items(named.values["rows"])}
    assert (named.id, named.values["count"]) == ("open-twos", len(rows))
    return rows


def is_made_by(pattern, state, cell):
    """Whether a move makes a pattern that is named with its rows."""
    assert pattern.id == "pattern-with-rows"
    rows = [row(state.game, marks) for marks in items(pattern.values["rows"])]
    kind, after = pattern.values["kind"].id, state.after(cell)
    return all(cell in marks for marks in rows) and rules.is_pattern(kind, after, state.turn, rows)


def is_forbidden(state, cell, foul):
    """Whether X may not play on a cell, for the named reason."""
    refused = not state.owner(cell) and play(state, "X", cell) is None
    return refused and f"foul-{state.game.foul(state, 'X', cell).kind}" == foul.id


def attacks(game, threat):
    """The attacker's moves that a threat names."""
    if threat.id == "threat-with-forbidden-block":
        return attacks(game, threat.values["threat"])
    return cells(game, threat.values["moves" if threat.id == "threat-run" else "cell"])


def kind_of(threat):
    return kind_of(threat.values["threat"]) if "threat" in threat.values else threat.values["kind"]


def is_real(threat, state, side):
    """Whether a side could carry out a threat, if it were to move."""
    moves, kind = attacks(state.game, threat), kind_of(threat)
    match threat.id:
        case "threat-at":
            return can_make(kind, state, side, moves[0])
        case "threat-run":
            assert kind.id in RUNS
            return rules.run_wins(state, side, moves) and _stays_in_plane(kind, state, side, moves)
        case "threat-with-forbidden-block":
            if not is_real(threat.values["threat"], state, side):
                return False
            _, end = rules.play_run(state, side, moves)
            block = state.game.parse_move(threat.values["cell"])
            return wins(end, side) == {block} and is_forbidden(end, block, threat.values["foul"])
    raise AssertionError(f"the checker does not know {threat.id}")


def can_make(kind, state, side, cell):
    """Whether a move makes a pattern, and does not lose at once."""
    made = rules.makes(kind.id, state, side, cell)
    return made and not wins(play(state, side, cell), other_side(side))


def _stays_in_plane(kind, state, side, moves):
    if kind.id != "kind-run-in-plane":
        return True
    played, end = rules.play_run(state, side, moves)
    return {*played, *wins(end, side)} <= plane(state.game, kind.values["plane"])


def plane(game, named):
    """The cells of one of Qubic's planes."""
    if named.id == "plane-diagonal":
        origin, along, up, opposite = (CUBE[c] for c in cells(game, named.values["corners"]))
        points = {
            tuple(
                o + (a - o) // 3 * i + (u - o) // 3 * j
                for o, a, u in zip(origin, along, up, strict=True)
            )
            for i, j in product(range(4), repeat=2)
        }
        assert len(points) == 16
        assert opposite in points
        return set(map(CUBE.index, points))
    place = {"plane-layer": 0, "plane-column": 1, "plane-row": 2}[named.id]
    (wanted,) = named.values.values()
    return {cell for cell, name in enumerate(game.cell_names) if name[place] == wanted}


def parts(message):
    """A message, and every message and word inside it."""
    yield message
    if isinstance(message, Message):
        for value in message.values.values():
            yield from parts(value)


def check_drawing(game, advice, move):
    """All that the words name is drawn, and all that is drawn belongs to what they name."""
    found = list(parts(advice.reason))
    planes = [plane(game, p) for p in found if isinstance(p, Message) and p.id.startswith("plane-")]
    words = [word for word in found if isinstance(word, str)]
    rows = [set(row(game, word)) for word in words if "-" in word]
    rows += [
        set(line)
        for part in found
        if isinstance(part, Message) and "lines" in part.values
        for line in lines(game, part.values["lines"])
    ]
    named = {game.parse_move(word) for word in words if word in game.cell_names}
    drawn = [set(line) for line in advice.lines]
    in_panels = {cell for cell in range(game.size) if cell // 16 in advice.panels}
    shown = {move, *advice.named_cells, *getattr(advice, "sequence", ())}.union(*drawn, in_panels)

    assert set(advice.named_cells) <= named
    assert named <= shown
    assert all(any(marks <= line for line in drawn) for marks in rows)
    assert all(cells <= shown for cells in planes)
    assert in_panels in (set(), *planes)
    for line in drawn:
        assert (
            rules.in_line(game, line)
            if game.layout.kind == "flat"
            else line in map(set, game.lines)
        )
        assert (
            line & {move, *named} or any(line <= p for p in planes) or any(r <= line for r in rows)
        )
