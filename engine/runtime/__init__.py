"""Runs the table: the loop, commit or roll back, the store and its migrations."""
