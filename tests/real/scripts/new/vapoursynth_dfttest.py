"""VapourSynth's dfttest2 on cuFFT. With no threshold it gives the clip back, and with one it takes noise out."""

import dfttest2
import numpy
from vapoursynth import GRAYS, core

clean = 0.5 + 0.3 * numpy.outer(numpy.sin(numpy.arange(240) / 20), numpy.cos(numpy.arange(320) / 25))
noisy = (clean + numpy.random.default_rng(1).normal(0, 0.02, (5, *clean.shape))).astype("f")


def draw(n, f):
    frame = f.copy()
    numpy.asarray(frame[0])[:] = noisy[n]
    return frame


def filtered(sigma):
    blank = core.std.BlankClip(width=320, height=240, format=GRAYS, length=len(noisy))
    clip = dfttest2.DFTTest(blank.std.ModifyFrame(blank, draw), sigma=sigma, backend=dfttest2.Backend.cuFFT())
    return numpy.array(clip.get_frame(2)[0])


error, noise = abs(filtered(0) - noisy[2]).max(), (filtered(100) - clean).std()
print(f"unfiltered: error {error:.1e}; the noise falls from 0.02 to {noise:.4f}")
assert error < 1e-5 and noise < 0.005
print("right")
