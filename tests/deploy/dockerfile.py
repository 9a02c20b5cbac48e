"""Reading the Dockerfile, and carrying out its steps without a container engine."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

from tests.support.processes import ROOT

_IMAGE_PATH = re.compile(r"(?<![\w/])/(?=(?:src|opt/yukon-race|data)\b)")


def instructions():
    lines = (ROOT / "Dockerfile").read_text(encoding="utf-8").splitlines()
    return [tuple(line.split(" ", 1)) for line in lines if line and not line.startswith("#")]


def default_command():
    return json.loads(dict(instructions())["CMD"])


def replay(context, root, base_environment):
    """Build the image as the directory `root`, and return the environment that it runs in.

    A bare virtual environment stands in for the Python image. Each stage begins with an empty
    `root`, so the last has only what it copies.
    """
    stages, stage, environment, directory = {}, None, {}, root
    for word, rest in instructions():
        arguments = shlex.split(_IMAGE_PATH.sub(f"{root}/", rest))
        if word == "FROM":
            if stage:
                stages[stage] = root.rename(root.with_name(stage))
            stage, directory = arguments[-1], root
            root.mkdir()
            python = root / "usr"
            _run([sys.executable, "-m", "venv", *(["--without-pip"] if stages else []), python])
            path = f"{python}/bin:{base_environment['PATH']}"
            environment = base_environment | {"PATH": path, "UV_PYTHON": sys.executable}
        elif word == "ENV":
            pairs = (each.split("=", 1) for each in arguments)
            environment |= {name: Template(text).substitute(environment) for name, text in pairs}
        elif word == "WORKDIR":
            directory = Path(arguments[0])
            directory.mkdir(parents=True)
        elif word == "RUN":
            _run(arguments, cwd=directory, env=environment)
        elif word == "COPY":
            *flags, source, target = arguments
            if earlier := dict(flag.split("=") for flag in flags).get("--from"):
                source = stages[earlier] / os.path.relpath(source, root)
            shutil.copytree(context / source, directory / target, symlinks=True, dirs_exist_ok=True)
        else:
            assert word in ("ARG", "USER", "EXPOSE", "CMD"), f"cannot replay {word}"
    for earlier in stages.values():
        shutil.rmtree(earlier)
    return environment


def apply_dockerignore(context):
    """Ours ignores everything and then admits by name; what it ignores again is never in git."""
    lines = (context / ".dockerignore").read_text(encoding="utf-8").splitlines()
    assert "*" in lines
    for path in list(context.iterdir()):
        if f"!{path.name}" not in lines:
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _run(command, **options):
    subprocess.run(command, check=True, **options)
