"""Trains the five-in-a-row network by self-play."""
