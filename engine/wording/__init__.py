"""All that the box says or shows: a catalogue for each language, and the translator that reads it."""
