"""Playing a game in a terminal. A `GamePrompt` drives a live screen or a plain one."""
