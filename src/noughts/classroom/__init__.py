"""For teaching: a bot checker, tournaments, and MENACE's training."""
