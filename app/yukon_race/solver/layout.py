"""What stays fixed throughout a search: the links between cards at its start.

A card is *unsorted* while it still lies where it was found, on the table itself, on a face-down
card or on a card that it does not fit. No move makes a new unsorted link, so a game is the
breaking of these links one by one, and every move that breaks none can be played backwards.
"""

from itertools import pairwise

from yukon_race.rules import Position, card_of

from .bits import ALL, ALL_KINGS, Foundations, foundations, mask, number

# The unsorted cards, the cards that lie right under those, the cards home and the cards in cells.
Outline = tuple[int, int, int, int]

_NO_FOUNDATIONS = Foundations(0, 0, 0)


class Layout:
    def __init__(self, position: Position) -> None:
        variant = position.variant
        self.columns = len(position.columns)
        self.cells = variant.cells
        self.builders = ALL if variant.wraps else ALL & ~ALL_KINGS  # Cards that can go on a card.
        self.foundations = foundations if variant.foundations else lambda _: _NO_FOUNDATIONS
        self.bases = mask(column[0] for column in position.columns if column)
        self.hidden = 0  # Each of these is face down for as long as it is covered.
        self.hidden_over = [0] * 52  # The same, for each column by the card at its base.
        self.under = [0] * 52  # The bit of the card that each unsorted card lies on.
        # For a card with a parent higher in its own column: that parent, and the links up to it.
        self.tangles: dict[int, list[tuple[int, int]]] = {}

        unsorted = self.bases
        for column, face_down in zip(position.columns, position.face_down, strict=True):
            if face_down:
                self.hidden_over[number(column[0])] = mask(column[:face_down])
                self.hidden |= mask(column[:face_down])
            for depth, (lower, upper) in enumerate(pairwise(column)):
                if depth < face_down or not variant.fits(upper, lower):
                    unsorted |= mask([upper])
                    self.under[number(upper)] = mask([lower])
            for depth, card in enumerate(column):
                for height, above in enumerate(column[depth + 1 :], start=depth + 1):
                    if variant.fits(card, above):
                        tangle = mask([above]), mask(column[depth + 1 : height + 1])
                        self.tangles.setdefault(number(card), []).append(tangle)
        self.tangled = sum(1 << card for card in self.tangles)

        home = mask(
            card_of(suit, rank + 1)
            for suit, top in enumerate(position.foundations)
            for rank in range(top)
        )
        self.start: Outline = unsorted, sum(self.under), home, mask(filter(None, position.cells))

    def is_sorted(self, unsorted: int) -> bool:
        """Whether every column is one face-up run. That wins, at once or by safe moves alone."""
        return not unsorted & ~self.bases
