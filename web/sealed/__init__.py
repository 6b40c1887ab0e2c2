"""What passes between a page and the box is sealed. docs/sealed.md describes the protocol."""
