"""One file for each speech engine. Only the worker imports them.

Each has `load(folder, name)`, which gets the named voice ready and returns a `Render`, or None if it has no
such voice. The folder is that of the fetched voices.
"""

from collections.abc import Callable

# From a text and the words per minute, to mono 16-bit samples and their rate.
Render = Callable[[str, int], tuple[bytes, int]]
