"""`python -m yukon_race` is `yukon-race`."""

import sys

from yukon_race.cli import main

if __name__ == "__main__":
    sys.exit(main())
