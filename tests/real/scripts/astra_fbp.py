"""ASTRA's filtered back-projection gives back the smooth picture that was projected."""

import astra
import numpy

y, x = numpy.mgrid[-1:1:256j, -1:1:256j]
picture = numpy.exp(-((x - 0.2) ** 2 + y**2) / 0.02) + 0.5 * numpy.exp(-((x + 0.3) ** 2 + (y - 0.3) ** 2) / 0.01)
volume = astra.create_vol_geom(256, 256)
beams = astra.create_proj_geom("parallel", 1.0, 384, numpy.linspace(0, numpy.pi, 360, endpoint=False))
sinogram, _ = astra.create_sino(picture, astra.create_projector("cuda", beams, volume))
result = astra.data2d.create("-vol", volume)
astra.algorithm.run(
    astra.algorithm.create({"type": "FBP_CUDA", "ProjectionDataId": sinogram, "ReconstructionDataId": result})
)

error = abs(astra.data2d.get(result) - picture).max()
print(f"error {error:.1e}")
assert error < 0.01
print("right")
