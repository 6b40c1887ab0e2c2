"""The games, the table, the bots and the store."""
