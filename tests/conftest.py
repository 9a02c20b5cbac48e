"""Fixtures for real stores and real servers."""

import asyncio
import logging
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest
import structlog
import uvloop
from hypothesis import HealthCheck, settings

from tests.support import economies
from tests.support.chat import Chat
from tests.support.openapi import check_answer
from tests.support.push import PushService
from tests.support.server import Clock, Server, settings_for
from tests.support.stores import PostgresServer, RedisServer
from yukon_race.store.archive import open_archive

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
structlog.configure(
    processors=[structlog.processors.format_exc_info, structlog.processors.KeyValueRenderer()],
    logger_factory=structlog.stdlib.LoggerFactory(),
    wrapper_class=structlog.stdlib.BoundLogger,
)


# These take longest, so they go first and the workers finish together.
_SLOWEST = ("tests/faults/", "tests/browser/", "tests/cli/", "tests/web/")
# These cancel statements in the middle, so they run each on a thread as a real server does.
_CANCELLING = ("tests/store/", "tests/faults/", "tests/web/test_shutdown.py")


def pytest_addoption(parser):
    parser.addoption(
        "--both-stores", action="store_true", help="as if every test were marked both_stores"
    )


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker("both_stores")
    if "stores" in metafunc.fixturenames and (marked or metafunc.config.option.both_stores):
        metafunc.parametrize("stores", ["embedded", "deployed"], indirect=True)


def pytest_configure():
    economies.keep_temporary_files_in_memory()
    economies.compile_each_statement_once()
    economies.read_the_built_page_once()
    economies.hurry_child_processes()


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(folder) for folder in _SLOWEST])


def pytest_collection_finish():
    economies.collect_garbage_seldom()


def pytest_asyncio_loop_factories():
    """The loop that uvicorn picks in production."""
    return {"uvloop": uvloop.new_event_loop}


@pytest.fixture(autouse=True)
def _quick_sqlite(request):
    cancels = request.node.nodeid.startswith(_CANCELLING)
    with nullcontext() if cancels else economies.sparing_sqlite_its_thread():
        yield


@pytest.fixture(scope="session")
def redis():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with PostgresServer() as server:
        yield server


def _migrated(url):
    async def open_once():
        async with open_archive(url):
            pass

    with ThreadPoolExecutor(1) as thread:  # This one may have a loop already.
        thread.submit(asyncio.run, open_once()).result()
    return url


@pytest.fixture(scope="session")
def blank_sqlite(tmp_path_factory):
    """An archive with no rows. Copying it is quicker than migrating one for each test."""
    file = tmp_path_factory.mktemp("blank") / "archive.sqlite3"
    _migrated(f"sqlite:///{file}")
    return file


@pytest.fixture(scope="session")
def blank_postgres(postgres):
    """As `blank_sqlite`."""
    return _migrated(postgres.fresh_database())


@pytest.fixture
def embedded(tmp_path):
    """The settings of an empty embedded default."""
    return {"data_dir": tmp_path / "data"}


@pytest.fixture
def deployed(redis, postgres, blank_postgres, tmp_path):
    """The settings of an empty Redis and an empty Postgres."""
    postgres.drop_copies()
    urls = {
        "redis_url": redis.fresh_database(),
        "database_url": postgres.fresh_database(like=blank_postgres),
    }
    return {"data_dir": tmp_path / "data", **urls}


@pytest.fixture
def stores(request):
    """The embedded ones, or each kind in turn for a test that is marked `both_stores`."""
    return request.getfixturevalue(getattr(request, "param", "embedded"))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def chat():
    """A chat service on loopback."""
    with Chat() as chat:
        yield chat


@pytest.fixture
def push():
    """A push service on loopback."""
    with PushService() as service:
        yield service


@pytest.fixture
async def serve(clock, blank_sqlite, tmp_path):
    """`await serve(**stores, **settings)` starts a server.

    The test fails if it logs a traceback, or gives an answer that strays from the OpenAPI document.
    Asking for `tmp_path` keeps that until the servers have stopped.
    """
    servers, tracebacks = [], []
    handler = logging.Handler(logging.ERROR)
    handler.emit = tracebacks.append
    logging.getLogger().addHandler(handler)

    async def serve(**given):
        server = Server(settings_for(**given), clock)
        folder = server.settings.data_dir
        if not (server.settings.database_url or folder.exists()):
            folder.mkdir(mode=0o700, parents=True)
            shutil.copy(blank_sqlite, folder)
        server.http.event_hooks["response"].append(check_answer)
        await server.start()
        servers.append(server)
        return server

    yield serve
    for server in servers:
        await server.hang_up()
    for server in servers:
        await server.stop()
    logging.getLogger().removeHandler(handler)
    assert [record.getMessage() for record in tracebacks] == []


@pytest.fixture
async def server(serve, stores):
    """A server on `stores`."""
    return await serve(**stores)


@pytest.fixture
async def embedded_server(serve, embedded):
    """For a test that `--both-stores` should leave alone."""
    return await serve(**embedded)


@pytest.fixture
async def two_servers(serve, deployed):
    return await serve(**deployed), await serve(**deployed)
