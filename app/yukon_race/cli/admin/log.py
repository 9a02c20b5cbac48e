"""Reading the admins' log, and undoing what is in it."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from .running import Why, actor, label, one_player, print_table, run

if TYPE_CHECKING:
    from yukon_race.features.admin_log.log import LoggedAction, LoggedActions
    from yukon_race.services import Services

_LONGEST_QUOTE = 60


def log(
    who: Annotated[
        str | None, typer.Argument(metavar="[PLAYER]", help="Only what was done about them.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="How many to list.")] = 20,
) -> None:
    """List what admins did, the newest first."""

    async def read(services: "Services") -> "LoggedActions":
        player_id = (await one_player(services, who)).id if who else None
        return await services.admin_log.page(player_id, None, limit)

    rows = [
        (
            entry.id,
            f"{datetime.fromtimestamp(entry.at_ms / 1000, UTC):%Y-%m-%d %H:%M}",
            entry.action,
            "done" if entry.undone else "can" if entry.can_undo else "cannot",
            _details(entry),
        )
        for entry in run(read).entries
    ]
    print_table(("entry", "when (UTC)", "action", "undo", "details"), rows)


def undo(
    entry: Annotated[str, typer.Argument(help="An entry's id, from `yukon-race admin log`.")],
    why: Why = "",
) -> None:
    """Take back an action in the log, with all its steps."""
    steps = run(lambda services: services.admin_log.undo(actor(why), entry.strip().lower()))
    typer.echo("Undone.")
    print_table(("entry", "action"), [(step.id, step.action) for step in steps])


def _details(entry: "LoggedAction") -> str:
    admin = label(entry.admin) if entry.admin else "a deleted admin"
    details = {
        "by": "the command line" if entry.source == "command" else admin,
        "player": entry.player and label(entry.player),
        "subject": entry.subject,
        "before": entry.before and repr(entry.before[:_LONGEST_QUOTE]),
        "after": entry.after and repr(entry.after[:_LONGEST_QUOTE]),
        "undoes": entry.undoes,
        "why": entry.why and repr(entry.why),
        "undone with": ", ".join(step.id for step in entry.undo_steps if step.id != entry.id),
    }
    return "; ".join(f"{name}: {text}" for name, text in details.items() if text)
