"""A 2D FFT of an array whose rows are spread over the ranks, with a transpose between its two steps."""

import numpy
from mpi4py import MPI

world = MPI.COMM_WORLD
share = 96
side = share * world.size
whole = world.bcast(numpy.random.default_rng().random((side, side)) if world.rank == 0 else None)
mine = slice(world.rank * share, (world.rank + 1) * share)

rows = numpy.fft.fft(whole[mine], axis=1)
sent = numpy.ascontiguousarray(rows.reshape(share, world.size, share).swapaxes(0, 1))
received = numpy.empty_like(sent)
world.Alltoall(sent, received)
columns = numpy.fft.fft(received.reshape(side, share), axis=0)

is_right = world.allreduce(numpy.allclose(columns, numpy.fft.fft2(whole)[:, mine]), op=MPI.LAND)
hosts = world.gather(MPI.Get_processor_name())
if world.rank == 0:
    print(*hosts, "right" if is_right else "WRONG")
