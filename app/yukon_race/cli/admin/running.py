"""What the admin's commands share: opening the stores, naming a player, printing a table."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from yukon_race.errors import SetupError

if TYPE_CHECKING:
    from yukon_race.features.admin_log.acting import Actor
    from yukon_race.features.players.players import PlayerName
    from yukon_race.features.players.queries import Player
    from yukon_race.race.room import Member
    from yukon_race.services import Services

T = TypeVar("T")
Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A name, name#tag, id or link.")]
Why = Annotated[str, typer.Option(metavar="TEXT", help="The reason, for the log.")]


def actor(why: str) -> "Actor":
    from yukon_race.features.admin_log.acting import Actor

    # Undecodable bytes in an argument arrive as surrogates, which no store takes.
    return Actor(why=why.encode(errors="replace").decode())


async def one_player(services: "Services", who: str) -> "Player":
    """The player who goes by `who`. A part of a name is never taken for the whole."""
    found = await services.moderation.find(who)
    if not found:
        like = (await services.player_search.search(who, None, None, 5)).players
        hint = f" Did you mean {' or '.join(label(each.player) for each in like)}?" if like else ""
        raise SetupError(f"No player has the name or id {who!r}.{hint}")
    if len(found) > 1:
        some = ", ".join(f"{_own_label(player)} ({player.id})" for player in found[:5])
        raise SetupError(f"{len(found)} players go by that name. Say which: {some}.")
    return found[0]


def with_player(who: str, act: Callable[["Services", str], Awaitable[T]]) -> tuple[str, T]:
    """Act on the id of the one player who goes by `who`. Returns their label, and the outcome."""

    async def find_and_act(services: "Services") -> tuple[str, T]:
        player = await one_player(services, who)
        return _own_label(player), await act(services, player.id)

    return run(find_and_act)


def run(work: Callable[["Services"], Awaitable[T]]) -> T:
    from yukon_race.background import run_to_end
    from yukon_race.logs import configure_logging
    from yukon_race.refusal import Refused
    from yukon_race.settings import load_settings
    from yukon_race.wiring import open_services

    settings = load_settings()
    if settings.database_url is None and not settings.data_dir.is_dir():
        raise SetupError(f"No server has run in {settings.data_dir}. Give this its settings.")
    configure_logging(settings)

    async def open_and_work() -> T:
        async with open_services(settings, serving=False) as services:
            return await work(services)

    try:
        return run_to_end(open_and_work())
    except Refused as refusal:
        raise SetupError(refusal.message) from None


def _own_label(player: "Player") -> str:
    from yukon_race.features.players.players import named

    return label(named(player.id, player.own_name))


def label(person: "PlayerName | Member") -> str:
    from yukon_race.features.players.names import tag_of

    return f"{person.name}#{tag_of(person.id)}"


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Names go in the last column, where their width on a terminal does not matter."""
    if not rows:
        typer.echo("None.")
        return
    lines = [[heading.upper() for heading in headings], *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        typer.echo("  ".join(map(str.ljust, line, widths)).rstrip())
