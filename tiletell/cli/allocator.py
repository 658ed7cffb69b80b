"""Making the C library give freed memory back to the system."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3
_LARGE_BLOCK_BYTES = 1 << 20


def return_large_blocks_when_freed() -> None:
    """By default, glibc keeps them for each thread: over 100 MB after a large import."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)
