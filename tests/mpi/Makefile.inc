# The MPI programs. Those of WITH_MPI are built for Open MPI too.

ifneq ($(MPICC),)
WITH_MPI = distributed alltoall
SANITIZED += mpi
TWINS += msmpi
endif

distributed_DLLS = msmpi cufft64_12 cudart64_13
alltoall_SOURCES = tests/bench/alltoall.c
mpi_SOURCES = $(call test_sources,mpi mpi_messages mpi_collectives)
$(foreach program,alltoall mpi,$(eval $(program)_DLLS = msmpi))
$(foreach program,$(WITH_MPI) mpi,$(eval $(program)_FLAGS = -Igen/include/msmpi))
