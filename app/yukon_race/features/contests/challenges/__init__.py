"""Challenges: contests that players make, for a club or for anyone with the link.

Start with `challenges.py`. Heats and rounds are stored in the same table, so that and its plain
queries are one folder up, with attempts and closing.
"""
