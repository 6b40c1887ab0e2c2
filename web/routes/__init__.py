"""The routes of docs/reference/http.md, apart from the sealed ones and those of the outside door alone."""
