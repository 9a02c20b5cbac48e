"""Secret codes that people read out, type or paste."""

import secrets
import unicodedata

import regex

from .rooms import CODE_ALPHABET

_GROUP = 4


def new_secret_code(groups: int) -> str:
    """Such as `K7QW-2MXP-9RTA`. Each group is worth nearly 20 bits."""
    return "-".join(
        "".join(secrets.choice(CODE_ALPHABET) for _ in range(_GROUP)) for _ in range(groups)
    )


def plain_code(typed: str) -> str:
    """The code without its case, spaces and dashes, or the link that it was pasted in."""
    text = unicodedata.normalize("NFKC", typed).strip()
    text = text.rpartition("#")[2] if "#" in text else text.partition("?")[0]
    return regex.sub(r"[^A-Z0-9]", "", text.rstrip("/").rpartition("/")[2].upper())
