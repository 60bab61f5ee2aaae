msmpi_EXTRAS = gen/msmpi/bridge

$(foreach folder,obj obj/sanitize,$(folder)/dlls/msmpi/% $(folder)/gen/msmpi/%): DLL_CFLAGS += $(MPI_CFLAGS)

ifneq ($(MPICC),)
MPI_PROGRAMS = lib/mpiexec.exe
endif

lib/mpiexec.exe: $(patsubst %,obj/%.o,$(call sources,src/win/mpiexec) src/win/platform_wine $(addprefix src/core/,output selection settings text)) \
    obj/src/win/mpiexec/mpiexec.res
	$(call say,LINK) $(WINEGCC) -municode $(LDFLAGS) $^ -o obj/$(@F).so $(WINE_LIBS) && mv obj/$(@F).so $@
