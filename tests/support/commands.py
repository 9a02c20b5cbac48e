"""`yukon-race` commands inside the test's own process, beside its servers."""

import asyncio
import io
import os
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from tests.support.processes import environment
from yukon_race.cli import main


class Outcome(NamedTuple):
    status: int
    printed: str
    complaint: str


async def attempt(*arguments, **settings):
    with (
        mock.patch.dict(os.environ, environment(**settings), clear=True),
        mock.patch("yukon_race.logs.configure_logging"),  # The tests have set up their own.
        redirect_stdout(io.StringIO()) as printed,
        redirect_stderr(io.StringIO()) as complaint,
    ):
        status = await asyncio.to_thread(main, [str(each) for each in arguments])
    return Outcome(status, printed.getvalue(), complaint.getvalue())


async def succeed(*arguments, **settings):
    """What the command prints."""
    outcome = await attempt(*arguments, **settings)
    assert outcome.status == 0, outcome.complaint
    return outcome.printed


async def refuse(*arguments, **settings):
    """The one line with which the command exits 2."""
    outcome = await attempt(*arguments, **settings)
    assert (outcome.status, outcome.complaint.count("\n")) == (2, 1), outcome
    return outcome.complaint
