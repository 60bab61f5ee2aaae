"""CuPy transforms a NumPy cube of complex doubles, and gives back a NumPy array."""

from collections.abc import Callable, Iterator

import cupy
import numpy


def round_trip(side: int) -> Callable[[], float]:
    signal = numpy.resize(numpy.random.default_rng(1).normal(size=2002).view(numpy.complex128), (side, side, side))
    return lambda: abs(cupy.fft.fftn(cupy.asarray(signal)).get()[1, 2, 3])


def sizes() -> Iterator[tuple[str, Callable[[], float]]]:
    return ((f"{side}³", round_trip(side)) for side in (32, 64, 128, 256))


step = round_trip(128)
