"""A plain name for a device, by which the owner of an account can tell it from their others."""

# The first that matches counts, since a browser also names the systems that it resembles.
_NAMES_BY_USER_AGENT = (
    (("iPhone",), "iPhone"),
    (("iPad",), "iPad"),
    (("Android", "Mobile"), "Android phone"),
    (("Android",), "Android tablet"),
    (("CrOS",), "Chromebook"),
    (("Macintosh",), "Mac or iPad"),
    (("Windows",), "Windows PC"),
    (("Linux",), "Linux PC"),
)


def device_name(user_agent: str) -> str:
    """Empty for a browser of any other system."""
    matching = (
        name for words, name in _NAMES_BY_USER_AGENT if all(word in user_agent for word in words)
    )
    return next(matching, "")
