"""The routes of docs/http.md, apart from the sealed ones and those of the outside door alone."""
