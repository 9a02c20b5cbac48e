"""Making admins, letting a player back in, and keeping strangers out."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from yukon_race.errors import SetupError

from .running import Who, Why, actor, run, with_player

if TYPE_CHECKING:
    from yukon_race.features.admin.admins import AdminCode
    from yukon_race.services import Services

_DEFAULT_SITE = "http://127.0.0.1:8000"
_WAYS_IN = (
    "This server has an admin already. If that is you, sign in with the link from "
    "`yukon-race admin sign-in NAME`. To make another admin, run `yukon-race admin promote NAME`."
)


def link() -> None:
    """Print a link that makes the first admin."""
    made = run(_new_code)
    typer.echo("Whoever opens this link becomes the admin. It works once, for an hour.")
    _print_link(f"admin/claim#{made.code}")


async def _new_code(services: "Services") -> "AdminCode":
    from yukon_race.refusal import Refused

    try:
        return await services.admins.new_code()
    except Refused as refusal:
        if refusal.reason != "admin_exists":
            raise
        raise SetupError(_WAYS_IN) from None


def promote(
    who: Who,
    undo: Annotated[bool, typer.Option("--undo", help="Take the role away.")] = False,
    why: Why = "",
) -> None:
    """Make a player an admin."""
    name, _ = with_player(
        who, lambda services, id_: services.admins.promote(actor(why), id_, admin=not undo)
    )
    typer.echo(f"{name} {'is no longer' if undo else 'is'} an admin.")


def sign_in(
    who: Who,
    as_json: Annotated[bool, typer.Option("--json", help="Print the code as JSON.")] = False,
    why: Why = "",
) -> None:
    """Print a link that signs a player in, once."""
    name, made = with_player(
        who, lambda services, id_: services.sign_in_links.issue(actor(why), id_)
    )
    if as_json:
        typer.echo(json.dumps({"code": made.code}))
        return
    typer.echo(f"Whoever opens this link plays as {name}. It works once, for a day.")
    _print_link(f"signin#{made.code}")


def private(
    undo: Annotated[bool, typer.Option("--undo", help="Open the site to everyone.")] = False,
    why: Why = "",
) -> None:
    """Let in only those newcomers who have an invitation."""

    async def switch(services: "Services") -> str | None:
        await services.invitations.set_private(actor(why), private=not undo)
        return services.door.shared_code

    shared_code = run(switch)
    if not undo:
        typer.echo("The site is private. Make links into it in the console, under Invitations.")
        return
    typer.echo("The site is open to everyone.")
    if shared_code:
        typer.echo("Remove YUKON_INVITATION, or the next start will make it private again.")


def _print_link(path: str) -> None:
    from yukon_race.cli.links import site_url
    from yukon_race.settings import load_settings

    settings = load_settings()
    site = site_url(settings) or _DEFAULT_SITE
    typer.echo(f"{site}/{path}")
    if not (settings.public_url or settings.domain):
        typer.echo(f"If the site has another address, put that in place of {site}.")
