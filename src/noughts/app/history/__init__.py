"""Stored games and statistics."""
