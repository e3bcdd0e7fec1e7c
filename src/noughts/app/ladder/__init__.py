"""A user's way up the ladder of opponents: stars, rewards, and whom to play next."""
