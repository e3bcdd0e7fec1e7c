"""A session for each browser tab, through which a phone reaches the window's controllers."""
