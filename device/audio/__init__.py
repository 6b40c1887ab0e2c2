"""The narrator: speech, music and effects. Speech workers import this package, so it stays empty."""
