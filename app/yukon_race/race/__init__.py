"""Rooms, races and seats. Pure: time is an argument, and a command returns the new state."""
