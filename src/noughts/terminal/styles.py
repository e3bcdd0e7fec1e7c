"""The terminal's colours and emphasis, in prompt_toolkit's notation. Spaces join two styles."""

Style = str

PLAIN = ""
BOLD = "bold"
DIM = "dim"
UNDERLINE = "underline"
FADING = "nobold dim"
UNPLAYED = "nobold italic"
BLINK = "blink"
CURSOR = "reverse nodim"
COORDINATE = "ansibrightcyan"
NOTICE = "ansiyellow bold"
FORBIDDEN = "ansimagenta bold"
QR_CODE = "ansiwhite bg:ansiblack"
PLAYERS = ("ansibrightred bold", "ansibrightblue bold")
"""By `SideView.colour`."""
RANK = "ansibrightgreen bold"
MOVE_VALUES = {"good": "ansigreen bold", "even": BOLD, "bad": "ansimagenta", "guess": "ansigreen"}
"""By `MoveLabel.tone`."""
