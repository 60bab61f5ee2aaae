"""ASTRA reconstructs a 2048 x 2048 slice from 1,024 projections, by filtered back-projection."""

import astra
import numpy

volume = astra.create_vol_geom(2048, 2048)
beams = astra.create_proj_geom("parallel", 1.0, 2048, numpy.linspace(0, numpy.pi, 1024, endpoint=False))
disc = numpy.tile(numpy.sqrt(numpy.maximum(0, 800.0**2 - numpy.arange(-1024, 1024) ** 2)), (1024, 1))
sinogram, result = astra.data2d.create("-sino", beams, disc), astra.data2d.create("-vol", volume)


def step() -> float:
    job = astra.algorithm.create({"type": "FBP_CUDA", "ProjectionDataId": sinogram, "ReconstructionDataId": result})
    astra.algorithm.run(job)
    astra.algorithm.delete(job)
    return float(astra.data2d.get_shared(result)[1024, 1024])
