"""The whole archive as one file, which either database can write and either can read.

The file is gzipped JSON lines: a header; for each table its name and columns, then its rows; and
a last line with the count of rows and a checksum of the text, which outlasts any repacking. Tables
are read from the database, not from this version's models, so no feature has to list its own, and a
later version can rebuild the schema that a backup was made at and migrate from there.
"""

import gzip
import hashlib
from collections.abc import Iterable, Iterator
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import IO, Any, NamedTuple

import msgspec
from sqlalchemy import Connection, select

from yukon_race.errors import SetupError
from yukon_race.store.archive.database import unmigrated_engine
from yukon_race.store.archive.migrate import own_tables, revision_of
from yukon_race.store.disk import sync_file

from .contents import TELLING_TABLES, Contents
from .unpacking import CHANGED, CUT_SHORT, MARK, text_of

LONGEST_LINE = 32 << 20
_BATCH = 1000
# A restored stock would deal again the seeds that were played since. It refills by itself.
_LEFT_OUT = ("alembic_version", "deal_stock")


class _Header(msgspec.Struct, tag=MARK):
    schema: str
    made_by: str


class _Table(msgspec.Struct, tag="table"):
    name: str
    columns: list[str]


class _End(msgspec.Struct, tag="end"):
    rows: int
    sha256: str | None = None  # This covers every earlier line. Releases before 0.3.0 wrote none.


_Line = _Header | _Table | _End | list[Any]


class Batch(NamedTuple):
    table: str
    columns: list[str]
    rows: list[list[Any]]


async def back_up(url: str, file: IO[bytes]) -> None:
    """Write the archive as it is at one moment, servers running or not."""
    async with unmigrated_engine(url) as engine, engine.connect() as db:
        if db.dialect.name == "postgresql":
            await db.execution_options(isolation_level="REPEATABLE READ")
        await db.run_sync(dump, file)


async def save(url: str, file: Path) -> Contents:
    """Write a backup to disk and read it back. This blocks, so a server must not call it."""
    with open(file, "w+b") as output:  # noqa: ASYNC230
        await back_up(url, output)
        return read_back(output)


def read_back(written: IO[bytes]) -> Contents:
    """Put a new backup on the disk, and check that all of it reads."""
    written.flush()
    sync_file(written.fileno())
    try:
        return contents_of(written)
    except SetupError:
        raise SetupError(
            "The backup did not read back as it was written. Check the disk."
        ) from None


def dump(db: Connection, file: IO[bytes]) -> None:
    if (schema := revision_of(db)) is None:
        raise SetupError(
            "There is nothing to back up: no server has used this database. "
            "Check YUKON_DATABASE_URL or YUKON_DATA_DIR."
        )
    # A column that a host has added may be of any type.
    encode, rows = msgspec.json.Encoder(enc_hook=str).encode_lines, 0
    checksum = hashlib.sha256()
    tables = [each for each in own_tables(db).values() if each.name not in _LEFT_OUT]
    try:
        with gzip.GzipFile("", "wb", 6, file) as packed:

            def write(lines: Iterable[object]) -> None:
                checksum.update(text := encode(lines))
                packed.write(text)

            write([_Header(schema, metadata.version("yukon-race"))])
            for table in tables:
                columns = [str(each.name) for each in table.c]
                write([_Table(str(table.name), columns)])
                every_row = select(table).execution_options(yield_per=_BATCH)
                for batch in db.execute(every_row).partitions():
                    write(map(tuple, batch))
                    rows += len(batch)
            write([_End(rows, checksum.hexdigest())])
    except OSError as error:  # This is the file's error. SQLAlchemy wraps the database's.
        raise SetupError(f"Cannot write the backup: {error.strerror}.") from None


def contents_of(file: IO[bytes]) -> Contents:
    """Read a whole backup, however it is packed. Raises SetupError, which says what is wrong."""
    with text_of(file) as text:
        _, _, header = next(_lines(text), (0, "", None))
    if not isinstance(header, _Header):
        raise SetupError(f"The backup does not begin with its header. {CHANGED}")
    contents = Contents(header.schema, header.made_by)
    for part in _parts(file):
        if isinstance(part, _End):
            contents.has_checksum = part.sha256 is not None
            continue
        table, columns, rows = part
        contents.rows[table] += len(rows)
        try:
            for row in rows if table in TELLING_TABLES else ():
                contents.note(table, dict(zip(columns, row, strict=True)))
        except (KeyError, TypeError):
            raise SetupError(f"The backup's {table} lack a value. {CHANGED}") from None
    return contents


def batches_in(file: IO[bytes]) -> Iterator[Batch]:
    """Yield a backup's rows. Raises SetupError, at the latest after the last of them."""
    return (part for part in _parts(file) if isinstance(part, Batch))


def _parts(file: IO[bytes]) -> Iterator[Batch | _End]:
    batch, rows, end, checksum = None, 0, None, hashlib.sha256()
    with text_of(file) as text:
        for number, written, line in _lines(text):
            if end:
                raise SetupError(f"The file goes on at line {number}, after its end. {CHANGED}")
            if isinstance(line, _End):
                end = line
            else:
                checksum.update(f"{written}\n".encode())
            if isinstance(line, list):
                if batch is None or len(line) != len(batch.columns):
                    raise SetupError(f"Line {number} of the backup fits no table. {CHANGED}")
                batch.rows.append(line)
                rows += 1
                if len(batch.rows) == _BATCH:
                    yield batch
                    batch = batch._replace(rows=[])
                continue
            if batch:
                yield batch
            batch = Batch(line.name, line.columns, []) if isinstance(line, _Table) else None
    if end is None:
        raise SetupError(CUT_SHORT)
    if end.rows != rows:
        raise SetupError(f"The backup should have {end.rows:,} rows, and has {rows:,}. {CHANGED}")
    if end.sha256 not in (None, checksum.hexdigest()):
        raise SetupError(f"The backup's text does not match its checksum. {CHANGED}")
    yield end


def _lines(text: IO[str]) -> Iterator[tuple[int, str, _Line]]:
    """Yield each line's number, its text without the space around it, and what it says."""
    decode = msgspec.json.Decoder(_Line).decode
    for number, line in enumerate(iter(partial(text.readline, LONGEST_LINE), ""), start=1):
        try:
            if written := line.strip():
                yield number, written, decode(written)
        except (msgspec.DecodeError, RecursionError):
            if not (line.endswith("\n") or text.read(1)):
                raise SetupError(CUT_SHORT) from None
            raise SetupError(f"Line {number} of the backup is unreadable. {CHANGED}") from None
