"""What makes a thousand short-lived servers affordable. None of it changes what they answer."""

import asyncio
import gc
import os
import shutil
import tempfile
from functools import cache
from pathlib import Path
from unittest import mock

import aiosqlite
from sqlalchemy import Engine, event
from sqlalchemy.util import LRUCache

from yukon_race.web import site

_MEMORY = "/dev/shm"
_ROOM_NEEDED = 3 * 2**30
_MAY_WAIT = ("BEGIN IMMEDIATE", "PRAGMA journal_mode")


def keep_temporary_files_in_memory():
    """So that no commit waits for a disk. Not if TMPDIR is set, or memory will not do."""
    if "TMPDIR" in os.environ or not os.access(_MEMORY, os.W_OK):
        return
    runs_programs = not os.statvfs(_MEMORY).f_flag & os.ST_NOEXEC
    if runs_programs and shutil.disk_usage(_MEMORY).free > _ROOM_NEEDED:
        os.environ["TMPDIR"] = tempfile.tempdir = _MEMORY


def hurry_child_processes():
    """A test of a child's low priority undoes this, by setting PYTHONPATH itself."""
    folders = str(Path(__file__).with_name("children")), os.environ.get("PYTHONPATH")
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))


def read_the_built_page_once():
    """Rather than read, hash and compress its files for each server."""
    read_files = cache(site.read_files)
    site.read_files = lambda directory: dict(read_files(directory))


def collect_garbage_seldom():
    """As `yukon-race serve` does. Call it once everything is imported."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 2, 20)


class _Statements(LRUCache):
    """SQLAlchemy's keys begin with one engine's own dialect, which this replaces with its name."""

    def get(self, key, default=None):
        return super().get((key[0].name, *key[1:]), default)

    def __setitem__(self, key, value):
        super().__setitem__((key[0].name, *key[1:]), value)


def compile_each_statement_once():
    """Rather than once for each server."""
    statements = _Statements(3000)

    @event.listens_for(Engine, "engine_connect")
    def share(connection):
        connection.execution_options(compiled_cache=statements)


def sparing_sqlite_its_thread():
    """Hand aiosqlite's thread only what may wait for a lock, since that costs more than a query.

    Other tasks still get a turn at each statement. This is a context manager.
    """
    on_thread = aiosqlite.Connection._execute

    async def execute(connection, call, *arguments, **more):
        statement = arguments[0] if call.__name__ == "execute" else ""
        if statement.startswith(_MAY_WAIT) or getattr(connection, "waiting", False):
            connection.waiting = True  # It stays so if this is cancelled, as the thread goes on.
            answer = await on_thread(connection, call, *arguments, **more)
            connection.waiting = False
            return answer
        if statement:
            await asyncio.sleep(0)
        return call(*arguments, **more)

    return mock.patch.object(aiosqlite.Connection, "_execute", execute)
