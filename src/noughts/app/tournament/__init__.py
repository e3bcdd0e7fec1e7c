"""A tournament between people: its players, rounds and standings, and the views of them."""
