"""Passwords and recovery codes. argon2 is loaded only when one is needed."""

import os
import unicodedata

from noughts.i18n import Message, NoughtsError

LONGEST_PASSWORD = 256
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no I, L, O or U, which are misread
_MISREAD = str.maketrans("ILO", "110")


def check_password(password: str) -> None:
    if len(password) > LONGEST_PASSWORD:
        raise NoughtsError(
            Message(
                "long-password", "a password has at most {most} characters", most=LONGEST_PASSWORD
            )
        )


def hash_secret(secret: str) -> str:
    import argon2

    return argon2.PasswordHasher().hash(_encoded(secret))


def secret_matches(stored: str, secret: str) -> bool:
    import argon2

    try:
        return argon2.PasswordHasher().verify(stored, _encoded(secret))
    except (argon2.exceptions.VerificationError, argon2.exceptions.InvalidHashError):
        return False


def new_recovery_code() -> str:
    """Eighty bits, in four groups."""
    letters = "".join(_CODE_LETTERS[byte % 32] for byte in os.urandom(16))
    return "-".join(letters[start : start + 4] for start in range(0, 16, 4))


def normalised_recovery_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper().translate(_MISREAD)


def _encoded(secret: str) -> bytes:
    """Keyboards differ in how they compose an accented letter."""
    return unicodedata.normalize("NFKC", secret).encode(errors="surrogatepass")
