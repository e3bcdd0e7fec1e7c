"""The terminal front end: the game, the prompts of the other commands, tables and progress.

prompt_toolkit and rich are slow to load, so each is imported only when it is about to be used.
"""
