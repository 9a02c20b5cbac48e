"""`yukon-race restore`."""

import os
import re
import shutil
import sys
import tempfile
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from yukon_race.errors import SetupError

if TYPE_CHECKING:
    from yukon_race.features.backups.contents import Contents
    from yukon_race.features.backups.restoring import Restored
    from yukon_race.settings import Settings


def restore(
    file: Annotated[
        str, typer.Argument(help="A backup, its s3:// address or folder, or - for standard input.")
    ],
    replace: Annotated[
        bool, typer.Option("--replace", help="Save what the database has now, and replace it.")
    ] = False,
    keep_open: Annotated[
        bool,
        typer.Option(
            "--keep-open", help="For a move: the site has not run since, so open deals stay open."
        ),
    ] = False,
) -> None:
    """Load a backup, made on either database, into this one. Stop the servers first."""
    from yukon_race.background import run_to_end
    from yukon_race.features.backups.restoring import Restore
    from yukon_race.settings import load_settings

    settings = load_settings()
    try:
        with ExitStack() as opened:
            source = _open(file, settings, opened)
            on_saved = partial(_tell_of_replacing, settings)
            done = run_to_end(Restore(settings, source, replace, keep_open, on_saved).run())
    except SetupError as error:
        raise SetupError(f"{error} Nothing was changed.") from None
    _tell_of_outcome(settings, done, keep_open)


def _open(typed: str, settings: "Settings", opened: ExitStack) -> IO[bytes]:
    """Return the backup as a file that can be read more than once."""
    try:
        if typed.lower().startswith("s3://"):
            _fetch(typed, settings, fetched := opened.enter_context(tempfile.TemporaryFile()))  # noqa: SIM115
            return fetched
        if typed == "-" and sys.stdin.isatty():
            raise SetupError("Give the backup on standard input, as in `restore - < FILE`.")
        file = (
            sys.stdin.buffer
            if typed == "-"
            else opened.enter_context(_find(typed, settings).open("rb"))
        )
        if file.seekable():
            return file
        shutil.copyfileobj(file, copy := opened.enter_context(tempfile.TemporaryFile()))  # noqa: SIM115
        return copy
    except OSError as error:
        raise SetupError(f"Cannot read {typed}: {error.strerror}.") from None


def _fetch(url: str, settings: "Settings", into: IO[bytes]) -> None:
    from yukon_race.background import run_to_end
    from yukon_race.features.backups.bucket import Bucket

    folder, _, name = url.rpartition("/")
    is_file = name.endswith((".gz", ".jsonl")) and folder.count("/") > 1
    bucket = Bucket(folder if is_file else url, settings)
    name = name if is_file else run_to_end(bucket.newest())
    typer.echo(f"Fetching {bucket.url}/{name}")
    run_to_end(bucket.get(name, into))


def _find(typed: str, settings: "Settings") -> Path:
    from yukon_race.features.backups.unpacking import the_backup_among

    path = Path(typed)
    if path.is_dir():
        return Path(
            the_backup_among([each.as_posix() for each in path.iterdir() if each.is_file()])
        )
    if path.exists():
        return path
    if typed == path.name and (kept := settings.backups_folder / typed).is_file():
        return kept
    if re.match(r"(?i)https?://", typed):
        advice = "Download it first."
    elif typed.endswith(".gz") and os.path.isfile(typed.removesuffix(".gz")):
        advice = f"A browser may have unpacked it: give {typed.removesuffix('.gz')}."
    elif _under_compose(settings):
        advice = "Under Compose, give a file of the host's as `restore - < FILE`."
    else:
        advice = f"The server's own backups are in {settings.backups_folder}."
    raise SetupError(f"There is no file {typed}. {advice}")


def _under_compose(settings: "Settings") -> bool:
    return settings.http_port is not None


def _describe(contents: "Contents", settings: "Settings") -> str:
    players, races = (_count(contents.rows[f"{what}s"], what) for what in ("player", "race"))
    if not contents.last_used_ms:
        return f"{players} and {races}"
    last_used = datetime.fromtimestamp(contents.last_used_ms // 1000, settings.timezone)
    return f"{players} and {races}, up to {last_used:%Y-%m-%d %H:%M %Z}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _tell_of_replacing(settings: "Settings", old: "Contents", file: Path, new: "Contents") -> None:
    typer.echo(f"The database has {_describe(old, settings)}. That is saved as {file}")
    typer.echo(f"Replacing it with the backup's {_describe(new, settings)}.")
    if new.is_another_site_than(old):
        typer.echo("They have no player in common, so this may be another site's backup.")
    typer.echo(f"To take it back: yukon-race restore --replace {file.name}")


def _tell_of_outcome(settings: "Settings", done: "Restored", keep_open: bool) -> None:
    if done.set_aside:
        typer.echo(f"The damaged database is now {done.set_aside}")
    typer.echo(f"Restored {done.rows:,} rows: {_describe(done.contents, settings)}.")
    if not done.contents.has_checksum:
        typer.echo("Like those before 0.3.0 it has no checksum, so an edit would go unnoticed.")
    if done.left_out:
        typer.echo(f"Left out, as not Yukon Race's own: {', '.join(sorted(done.left_out))}.")
    if done.dropped_columns:
        typer.echo(f"These added columns were dropped: {', '.join(sorted(done.dropped_columns))}.")
    if done.dropped_views:
        typer.echo(f"These views had to be dropped: {', '.join(sorted(done.dropped_views))}.")
    if not keep_open:
        typer.echo(
            "Its open deals may have been seen since, so its dailies take no more ranked attempts, "
            f"and its open challenges and heats close ({done.closed:,}). No streak is broken.\n"
            "Any ban, deletion or signing out since then is undone."
        )
    compose = _under_compose(settings)
    admin = f"{'docker compose exec app ' if compose else ''}yukon-race admin"
    if done.private or settings.invitation:
        typer.echo("The site is private.")
    else:
        typer.echo(f"The site is open to everyone. To make it private: {admin} private")
    typer.echo(f"\nNow start the site{' with `docker compose up -d`' if compose else ''}.")
    if not done.contents.admins:
        typer.echo(f"It has no admin. For a link that makes you one: {admin} link")
        return
    typer.echo("Devices stay signed in if its address is the same. If not, for an admin's link:")
    for admin_id, name in done.contents.admins.items():
        typer.echo(f"  {admin} sign-in {admin_id}  # {name}")
