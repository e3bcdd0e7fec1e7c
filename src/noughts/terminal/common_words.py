"""The words that mean the same at every prompt."""

YES = ("y", "yes")
NO = ("n", "no")
HELP = ("help", "?")
QUIT = ("quit", "q", "exit")
ANALYSE = ("analyse", "analyze")
