"""Rooms and races under way: in Redis, or in a SQLite file of the server's own."""

from .interface import Commit, Job, JobKind, Listener, LiveStore, Outcome, Socket

__all__ = ["Commit", "Job", "JobKind", "Listener", "LiveStore", "Outcome", "Socket"]
