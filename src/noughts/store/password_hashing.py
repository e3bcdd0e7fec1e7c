"""Hashes passwords, and makes recovery codes. argon2 is loaded only when one is needed."""

import unicodedata

from noughts.i18n import Message, NoughtsError

LONGEST_PASSWORD = 256
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no I, L, O or U, which are misread
_CODE_GROUPS = _LETTERS_PER_GROUP = 4  # sixteen letters of five bits each
_MISREAD = str.maketrans("ILO", "110")


def check_password_length(password: str) -> None:
    if len(password) > LONGEST_PASSWORD:
        raise NoughtsError(
            Message(
                "long-password", "a password has at most {most} characters", most=LONGEST_PASSWORD
            )
        )


def hash_secret(secret: str) -> str:
    import argon2

    return argon2.PasswordHasher().hash(_encoded(secret))


def secret_matches(stored_hash: object, secret: str) -> bool:
    """A damaged hash matches nothing."""
    import argon2

    if not isinstance(stored_hash, str) or not stored_hash.isascii():
        return False
    try:
        return argon2.PasswordHasher().verify(stored_hash, _encoded(secret))
    except (argon2.exceptions.VerificationError, argon2.exceptions.InvalidHashError):
        return False


def new_recovery_code() -> str:
    import secrets

    groups = (
        "".join(secrets.choice(_CODE_LETTERS) for _ in range(_LETTERS_PER_GROUP))
        for _ in range(_CODE_GROUPS)
    )
    return "-".join(groups)


def normalised_recovery_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper().translate(_MISREAD)


def _encoded(secret: str) -> bytes:
    """Keyboards differ in how they compose an accented letter."""
    return unicodedata.normalize("NFKC", secret).encode(errors="surrogatepass")
