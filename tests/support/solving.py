"""Budgets that do not depend on the machine, and a slow solver that is too simple to be wrong."""

from itertools import count

from yukon_race.rules import DECK, SUITS, Game, Position, is_won, legal_moves, move_card
from yukon_race.solver import Budget


def steps(many=20_000):
    """A budget counted in looks at the clock. A thousand are about a second."""
    return Budget(many, count().__next__)


def wins(position, moves):
    return Game.at(position).play_all(moves).won


def plainly_winnable(position, limit):
    """Try every legal move, with no pruning. None if there are more than `limit` positions."""
    seen, stack = set(), [position]
    while stack:
        position = stack.pop()
        if is_won(position):
            return True
        for move in legal_moves(position):
            after, _ = move_card(position, move)
            key = (
                frozenset(zip(after.columns, after.face_down, strict=True)),
                frozenset(after.cells),
            )
            if key not in seen:
                seen.add(key)
                stack.append(after)
        if len(seen) > limit:
            return None
    return False


def small_position(variant, random):
    """An endgame with few links left to break, often too tangled to win."""
    if not variant.foundations:
        return _spoiled_run(variant, random)
    level = random.randint(6, 9)
    home = tuple(level + random.randint(-2, 2) for _ in SUITS)
    cards = [card for card in DECK if card.rank > home[card.suit]]
    random.shuffle(cards)
    cells = tuple(cards.pop() if random.random() < 0.8 else None for _ in range(variant.cells))
    columns = _cut(cards, random.randint(1, 2) if variant.cells else random.randint(2, 7), random)
    face_down = tuple(random.randrange(len(column)) if column else 0 for column in columns)
    return Position(variant, columns, face_down, cells, home)


def _spoiled_run(variant, random):
    """The winning run of 52, cut into pieces that are stacked at random."""
    rest = random.sample(DECK, len(DECK))
    run = [rest.pop()]
    while rest:
        run.append(next(card for card in rest if variant.fits(card, run[-1])))
        rest.remove(run[-1])
    pieces = [piece for piece in _cut(run, random.randint(8, 13), random) if piece]
    hidden = [(piece[-1],) for piece in pieces[:7] if len(piece) > 1]
    pieces = [piece[:-1] if (piece[-1],) in hidden else piece for piece in pieces]
    random.shuffle(pieces)
    stacks = _cut(pieces, random.randint(4, 7), random)
    under = [() for _ in stacks]
    for card in hidden:
        under[random.randrange(sum(map(bool, stacks)))] += card
    columns = tuple(sum(stack, base) for base, stack in zip(under, stacks, strict=True))
    return Position(variant, columns, tuple(map(len, under)), (), ())


def _cut(items, parts, random):
    """Into so many parts, padded with empty ones to seven."""
    cuts = sorted(random.sample(range(1, len(items)), parts - 1))
    pieces = [tuple(items[a:b]) for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    return (*pieces, *[()] * (7 - parts))
