"""The 52 cards."""

from collections.abc import Callable
from dataclasses import dataclass

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE = 1
KING = 13
HIDDEN = "??"

_RANK_WORDS = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
SUIT_WORDS = ("spades", "hearts", "diamonds", "clubs")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """One of the 52 in `DECK`. No others are made, so cards compare by identity, which is fast."""

    name: str
    rank: int
    suit: int  # An index into SUITS, and so into a position's foundations.
    red: bool

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        return card, (self.name,)


DECK = tuple(
    Card(rank_letter + suit_letter, rank, suit, red=suit_letter in "HD")
    for suit, suit_letter in enumerate(SUITS)
    for rank, rank_letter in enumerate(RANKS, start=ACE)
)
_BY_NAME = {each.name: each for each in DECK}


def card(name: str) -> Card:
    """The card written `name`, such as `TD`. Raises KeyError for anything else."""
    return _BY_NAME[name]


def card_of(suit: int, rank: int) -> Card:
    return DECK[suit * KING + rank - ACE]


def rank_word(rank: int) -> str:
    return _RANK_WORDS.get(rank, str(rank))
