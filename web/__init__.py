"""The server, its routes and the pages."""
