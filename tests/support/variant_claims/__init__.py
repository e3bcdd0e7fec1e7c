"""Checks what the coach says in Ultimate, misère and Vanishing, with rules written afresh here."""
