"""Making the archive what a backup holds, whole or not at all. What it replaces is saved first."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

import sqlalchemy
from sqlalchemy import TableClause, exc, insert, inspect, select

from yukon_race.errors import SetupError
from yukon_race.features.contests.restored import close_open_deals
from yukon_race.features.outages.queries import note_restore
from yukon_race.features.players.invitation_queries import settle_after_restore
from yukon_race.features.players.token_cache import REVOKE
from yukon_race.features.rooms.sync import SYNC_PLAYER
from yukon_race.settings import Settings
from yukon_race.store.archive import Connection
from yukon_race.store.archive.agenda import AgendaEntry
from yukon_race.store.archive.database import damaged, insert_into, unmigrated_engine
from yukon_race.store.archive.migrate import (
    added_columns,
    is_known,
    lock_schema,
    own_tables,
    upgrade,
)
from yukon_race.store.archive.schema import agenda
from yukon_race.store.archive.sqlite import file_of, url_of
from yukon_race.store.sqlite_files import damage_in

from .contents import Contents
from .exclusion import no_server_in, refuse_under_servers
from .file import batches_in, contents_of, dump, read_back
from .folder import BackupFolder
from .salvage import place_aside_for, replacing

# This is told what is about to be replaced, where that has been saved, and what replaces it.
OnSaved = Callable[[Contents, Path, Contents], None]
_Tables = dict[str, TableClause]


@dataclass
class Restored:
    contents: Contents
    rows: int = 0
    private: bool = False
    closed: int = 0  # This many challenges and heats were open.
    left_out: set[str] = field(default_factory=set)  # The tables and columns that are not ours.
    dropped_columns: set[str] = field(default_factory=set)  # The host had added these.
    dropped_views: set[str] = field(default_factory=set)
    set_aside: Path | None = None  # This is where a damaged file was moved to.


@dataclass
class Restore:
    """With `keep_open`, the host vouches that nothing has been played since the backup."""

    settings: Settings
    file: IO[bytes]
    replace: bool
    keep_open: bool
    on_saved: OnSaved

    async def run(self) -> Restored:
        """Raises SetupError, and then leaves the archive as it was."""
        done = Restored(contents_of(self.file))
        if not is_known(done.contents.schema):
            version = done.contents.made_by
            raise SetupError(f"The backup is from Yukon Race {version}. Upgrade this one first.")
        url = self.settings.archive_url
        with ExitStack() as held:
            if archive := file_of(url):
                for folder in {archive.parent.resolve(), self.settings.data_dir.resolve()}:
                    if folder.is_dir():
                        held.enter_context(no_server_in(folder))
                if damage := damage_in(archive):
                    if not self.replace:
                        raise damaged(archive, damage)
                    done.set_aside = place_aside_for(archive)
                    url = url_of(held.enter_context(replacing(archive, done.set_aside)))
            async with unmigrated_engine(url) as engine:
                db = Connection(engine, ())
                async with db, db.begin():
                    await self._into(db, done)
        return done

    async def _into(self, db: Connection, done: Restored) -> None:
        await lock_schema(db)
        if db.dialect.name == "postgresql":
            await refuse_under_servers(db)
        stale = await db.run_sync(self._clear, done)
        await db.run_sync(upgrade, done.contents.schema)
        await db.run_sync(self._load, done)
        await db.run_sync(upgrade, "head")
        done.private = await settle_after_restore(db, was_private=done.private)
        if stale:
            await db.execute(insert_into(db, agenda).on_conflict_do_nothing(), stale)
        if not self.keep_open:
            done.closed = await close_open_deals(db)
            await note_restore(db, done.contents.last_used_ms)

    def _clear(self, db: sqlalchemy.Connection, done: Restored) -> list[dict[str, Any]]:
        """Save and drop our tables. Returns the agenda entries that their players need."""
        present = own_tables(db)
        in_use = _in_use(db, present)
        if not self.replace and (in_use or (not present and inspect(db).get_table_names())):
            raise SetupError("The database is not empty. To save it and replace it, add --replace.")
        if in_use:
            self.on_saved(*self._save(db), done.contents)
        if (privacy := present.get("site_privacy")) is not None:
            done.private = bool(db.scalar(select(privacy.c.private)))
        stale = _stale_tokens(db, present)
        done.dropped_columns = added_columns(present)
        done.dropped_views = _drop(db, present)
        return stale

    def _save(self, db: sqlalchemy.Connection) -> tuple[Contents, Path]:
        folder = BackupFolder(self.settings.backups_folder)
        name, at_ms = folder.unused_name(time.time_ns() // 1_000_000)
        try:
            draft = folder.start_draft(name)
            with draft.open("w+b") as output:
                dump(db, output)
                contents = read_back(output)
            folder.publish(draft, at_ms)
        except (OSError, SetupError) as error:
            folder.drop_drafts()
            cause = f"{error.strerror}." if isinstance(error, OSError) else error
            raise SetupError(
                f"Cannot first save the database in {folder.path} (YUKON_BACKUP_DIR): {cause}"
            ) from None
        return contents, folder.path / name

    def _load(self, db: sqlalchemy.Connection, done: Restored) -> None:
        tables = own_tables(db)
        for name, columns, rows in batches_in(self.file):
            # Before 0.3.0, a backup also took in any table that a host had added.
            if (table := tables.get(name)) is None:
                done.left_out.add(name)
                continue
            ours = {column: n for n, column in enumerate(columns) if column in table.c}
            done.left_out |= {f"{name}.{column}" for column in columns if column not in ours}
            try:
                if rows:
                    db.execute(
                        insert(table), [{c: row[n] for c, n in ours.items()} for row in rows]
                    )
            except exc.OperationalError:
                raise
            except (exc.StatementError, OverflowError) as error:
                cause = str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
                raise SetupError(
                    f"The database refuses a row of the backup's {name}: {cause}. Mend that row "
                    "where the backup was made, or use an earlier one."
                ) from None
            done.rows += len(rows)


def _in_use(db: sqlalchemy.Connection, present: _Tables) -> bool:
    """Whether the database has real data. A new server's stock of deals does not count."""
    tables = (present[name] for name in ("players", "races") if name in present)
    return any(db.execute(select(table).limit(1)).first() for table in tables)


def _stale_tokens(db: sqlalchemy.Connection, present: _Tables) -> list[dict[str, Any]]:
    """Make agenda entries that drop the cached tokens, since the backup may lack their players."""
    devices = present.get("devices")
    if devices is None:
        return []
    known = db.execute(select(devices.c.player_id, devices.c.token_hash))
    return [
        AgendaEntry(kind, subject, 0)._asdict()
        for player_id, token_hash in known
        for kind, subject in ((REVOKE, f"{player_id} {token_hash}"), (SYNC_PLAYER, player_id))
    ]


def _drop(db: sqlalchemy.Connection, present: _Tables) -> set[str]:
    """Drop the tables, and any views that would stand in the way. Returns the views' names."""
    quote, views = db.dialect.identifier_preparer.quote, set(inspect(db).get_view_names())
    on_sqlite = db.dialect.name == "sqlite"
    # SQLite renames no table, as migrations do, while any view lacks one of its own.
    for view in views if on_sqlite else ():
        db.exec_driver_sql(f"DROP VIEW {quote(view)}")
    for name in present:
        db.exec_driver_sql(f"DROP TABLE {quote(name)}{'' if on_sqlite else ' CASCADE'}")
    return views - set(inspect(db).get_view_names())
