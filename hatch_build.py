"""Builds the front end into the package, with the Deno that PyPI carries, so nobody needs Node."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontEnd(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # The deno package's own finder fails inside pip's isolated builds.
        deno = shutil.which("deno")
        if deno is None:
            raise RuntimeError("Building the front end needs Deno: pip install deno")
        root = Path(self.root)
        if version != "editable":  # A wheel carries no files of earlier builds.
            shutil.rmtree(root / "app/yukon_race/static", ignore_errors=True)
        environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
        for step in (["install", "--frozen"], ["task", "build"]):
            subprocess.run([deno, *step], cwd=root / "frontend", env=environment, check=True)
