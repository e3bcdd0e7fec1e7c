"""Each reason why a match may refuse a command."""

from noughts.i18n import Message

ONLY_WATCHING = Message("only-watching", "you are only watching")
WAITING_FOR_PLAYER = Message("waiting-for-player", "the game is waiting for a player")
NOT_YOUR_TURN = Message("not-your-turn", "it is not your turn")
LATE_MOVE = Message("late-move", "the board changed before that move arrived")
LATE_REQUEST = Message("late-request", "the board changed before that request arrived")
NO_OFFER = Message("no-offer", "there is no offer to answer")
ASKED_ALREADY = Message("asked-already", "you have asked already: wait for the answer")
NOTHING_TO_UNDO = Message("nothing-to-undo", "you have no move to undo")
NOTHING_TO_REDO = Message("nothing-to-redo", "there is nothing to redo")
FORFEIT_IS_FINAL = Message(
    "forfeit-is-final", "the game is over, and only a move can be taken back"
)
TOO_SOON_TO_CLAIM = Message("too-soon-to-claim", "the other player has not been away for long")
NOT_BEGUN = Message("not-begun", "there is no win to claim in a game that has not begun")
NOTHING_TO_WITHDRAW = Message("nothing-to-withdraw", "you have no request to withdraw")
NO_COACH = Message("no-coach", "the coach gives no help in a network game between people")
