"""The failure that whoever runs the program must mend."""


class SetupError(Exception):
    """A wrong setting, an unreachable store or the like.

    The command line prints the message as one line, with no traceback, and exits 2. So it names
    the cause and the cure, and holds no password.
    """
