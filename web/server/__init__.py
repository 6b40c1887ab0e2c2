"""Assembles the routes behind each door, and serves them: Flask in threads, and streams on the event loop."""
