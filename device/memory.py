"""Keeps the box's memory small, and the pauses to collect it short."""

import ctypes
import gc
import platform

# From glibc's malloc.h.
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BLOCK_BYTES = 128 * 1024


def keep_the_heap_small() -> None:
    """Left alone, glibc gives each thread a heap of its own, and keeps every sound that was played in it."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)


def spare_what_lasts_from_collection() -> None:
    """Most objects are made at the start and never freed. Searching them all would hold up every thread."""
    gc.freeze()
