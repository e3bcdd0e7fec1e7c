"""The kinds of note that more than one module names. Stored data depends on them."""

PROFILE_KIND = "profile"
DEVICE_KIND = "device"
LINK_CODE_KIND = "link-code"
LAST_GAME_KIND = "last-game"
SEAT_TOKENS_KIND = "network"
TOURNAMENT_KIND = "tournament"
