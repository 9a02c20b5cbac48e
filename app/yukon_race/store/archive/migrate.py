"""Bringing the schema up to date, safely when several servers start at once."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import (
    Connection,
    NullPool,
    TableClause,
    column,
    create_engine,
    func,
    inspect,
    select,
    table,
)
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine
from sqlalchemy.types import NullType

from yukon_race.errors import SetupError

_ADVISORY_LOCK = int.from_bytes(b"yukon")
_PACKAGE = Path(__file__).parents[2]


def alembic_config() -> Config:
    """The migrations lie inside the package in a wheel, and beside `app` in a checkout."""
    in_wheel = _PACKAGE / "migrations"
    folder = in_wheel if in_wheel.is_dir() else _PACKAGE.parents[1] / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


async def migrate(engine: AsyncEngine, revision: str = "head") -> None:
    """Apply the missing migrations, all or none."""
    async with engine.execution_options(begin="BEGIN IMMEDIATE").begin() as db:
        await lock_schema(db)
        await db.run_sync(upgrade, revision)


async def lock_schema(db: AsyncConnection) -> None:
    """Make any server that starts wait for this transaction. On SQLite every writer does."""
    if db.dialect.name == "postgresql":
        await db.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def is_known(revision: str) -> bool:
    return revision in _revisions()


def own_tables(connection: Connection) -> dict[str, TableClause]:
    """Read the tables that the migrations made, and none that a host has put beside them.

    Each comes after those that it refers to. A column that a host has added gets no type, since
    SQLite lets it hold anything. Of a later version's database, all may be that version's.
    """
    if (revision := revision_of(connection)) is None:
        return {}
    ours = _columns_at(revision) if is_known(revision) else _columns_in(connection)
    found = inspect(connection).get_multi_columns(filter_names=list(ours))
    tables = {}
    for name, own in ours.items():
        if types := {each["name"]: each["type"] for each in found.get((None, name), ())}:
            tables[name] = table(name, *(column(c, types[c] if c in own else None) for c in types))
    return tables


def added_columns(tables: dict[str, TableClause]) -> set[str]:
    """Of `own_tables`, the columns that a host has added, each like `players.note`."""
    columns = ((name, each) for name, found in tables.items() for each in found.c)
    return {f"{name}.{each.name}" for name, each in columns if isinstance(each.type, NullType)}


@cache
def _columns_at(revision: str) -> dict[str, set[str]]:
    scratch = create_engine("sqlite://", poolclass=NullPool)
    with scratch.begin() as connection:
        upgrade(connection, revision)
        return _columns_in(connection)


def _columns_in(connection: Connection) -> dict[str, set[str]]:
    schema = inspect(connection)
    names = (name for name, _ in schema.get_sorted_table_and_fkc_names() if name)
    return {name: {each["name"] for each in schema.get_columns(name)} for name in names}


def is_behind(connection: Connection) -> bool:
    """Whether the database has no tables, or an earlier schema.

    False while it is being restored.
    """
    current = revision_of(connection)
    if current is None:
        return not inspect(connection).get_table_names()
    return current in _revisions()[1:]


@cache
def _revisions() -> list[str]:
    """The latest first."""
    scripts = ScriptDirectory.from_config(alembic_config())
    return [script.revision for script in scripts.walk_revisions()]


def refuse_if_newer(revision: str | None) -> None:
    """Raise SetupError for a later version's schema. Misreading it could leak a seed."""
    if revision is not None and not is_known(revision):
        raise SetupError(
            f"A newer Yukon Race has migrated the database (to schema {revision}), so this one "
            "cannot use it. Upgrade this one, or restore a backup."
        )


def upgrade(connection: Connection, revision: str) -> None:
    """As `migrate`, within the caller's transaction."""
    current = revision_of(connection)
    refuse_if_newer(current)
    if current == _revisions()[0]:
        return  # Alembic would load every migration again to find that none is missing.
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
