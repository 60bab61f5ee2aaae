# The MPI programs. Those of WITH_MPI are built for Open MPI too.

ifneq ($(MPICC),)
WITH_MPI = distributed alltoall latency
tests: windows/mpi_rank.exe
SANITIZED += mpi
TWINS += msmpi
endif

distributed_DLLS = msmpi cufft64_12 cudart64_13
alltoall_SOURCES = tests/bench/alltoall.c
latency_SOURCES = tests/bench/latency.c
mpi_SOURCES = $(call test_sources,mpi mpi_messages mpi_collectives mpi_objects mpi_queries mpi_windows mpi_files)
mpi_rank_SOURCES = tests/programs/mpi_rank.c
$(foreach program,alltoall latency mpi mpi_rank,$(eval $(program)_DLLS = msmpi))
$(foreach program,$(WITH_MPI) mpi mpi_rank,$(eval $(program)_FLAGS = -Igen/include/msmpi))
mpi_rank_FLAGS += -municode
