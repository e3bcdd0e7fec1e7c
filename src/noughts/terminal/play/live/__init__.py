"""The screen that is redrawn in place, with prompt_toolkit."""
