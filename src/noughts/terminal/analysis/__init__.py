"""The analysis board in the terminal."""
