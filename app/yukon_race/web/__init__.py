"""The HTTP routes and the socket: the only code that knows Starlette."""
