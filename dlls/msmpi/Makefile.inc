msmpi_EXTRAS = gen/msmpi/bridge

$(foreach folder,obj obj/sanitize,$(folder)/dlls/msmpi/% $(folder)/gen/msmpi/%): DLL_CFLAGS += $(MPI_CFLAGS)
