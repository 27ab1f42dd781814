"""How Numba kernels are compiled: once, kept on disk, and without the interpreter lock, so threads use all cores."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.dispatcher import Dispatcher

Function = TypeVar("Function", bound=Callable[..., Any])
OPTIONS = {"cache": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
REGROUPING = {"reassoc", "contract", "nsz", "arcp"}
# Numba compiles a function anew for each constant and each width of integer that it is called with, unless cast.
int64 = cast(Callable[[Any], int], np.int64)
checksums: dict[str, int] = {}  # of each module that has kernels, and of those that it calls


def kernel(function: Function) -> Function:
    """Compile a function to machine code when it is first called."""
    return _compile(function)


def vector_kernel(function: Function) -> Function:
    """Compile a kernel whose floating-point sums may be regrouped into vector instructions, alike in every run."""
    return _compile(function, fastmath=REGROUPING)


def lean_kernel(function: Function) -> Function:
    """Compile a kernel that allocates nothing, without the reference counts that cost more than a short call."""
    return _compile(function, fastmath=False, _nrt=False)


def inlined_vector(function: Function) -> Function:
    """Compile a step that is both `inlined` and a `vector_kernel`. Kernels must call no other kind of vector kernel.

    Otherwise the run that compiles it would call its own code, and later runs the copy that is cached with the caller.
    The two are optimised apart and round differently, so the first run would give other links.
    """
    return _compile(function, fastmath=REGROUPING, _nrt=False, forceinline=True)


def inlined(function: Function) -> Function:
    """Compile a step of an inner loop into its callers, since a call would copy every array's header.

    Only kernels may call it: it has no entry from Python, which would take longer to compile than the step itself.
    """
    return _compile(function, fastmath=False, _nrt=False, forceinline=True, no_cpython_wrapper=True)


def _compile(function: Function, **options: object) -> Function:
    """Compile under a name with a checksum of the imported kernels and constants, whose changes Numba would miss."""
    if function.__module__ not in checksums:
        values = function.__globals__.values()
        called = [checksums[value.__module__] for value in values if isinstance(value, Dispatcher)]
        numbers = [value for value in values if isinstance(value, int | float)]
        source = Path(function.__code__.co_filename).read_bytes()
        checksums[function.__module__] = zlib.crc32(repr((called, numbers)).encode() + source)
    function.__qualname__ += f"_{checksums[function.__module__]:x}"
    return cast(Function, numba.njit(**OPTIONS, **options)(function))
