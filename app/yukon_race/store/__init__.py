"""Storage: the live store for games under way, and the SQL archive for what is kept."""
