"""What passes between a page and the box is sealed. docs/reference/sealed.md describes the protocol."""
