AC_PREREQ([2.69])
AC_INIT([wine-cufft], [0.3.0])
AC_CONFIG_SRCDIR([spec/cufft.spec])

AC_PROG_CC

WINECUFFT_TOOL([PYTHON], [python3], [python3])
WINECUFFT_TOOL([WINEGCC], [winegcc winegcc-stable], [wine64-tools])
WINECUFFT_TOOL([WRC], [wrc wrc-stable], [wine64-tools])

AS_IF([$PYTHON -c 'import sys; sys.exit(sys.version_info < (3, 10))'], [],
      [AC_MSG_ERROR([the generator needs Python 3.10 or later])])

AC_MSG_CHECKING([whether $WINEGCC compiles for 64-bit Wine])
cat >conftest.c <<EOF
#include <windef.h>
int is_64_bit@<:@sizeof(void *) == 8 ? 1 : -1@:>@;
EOF
AS_IF([$WINEGCC -c conftest.c -o conftest.o 2>&AS_MESSAGE_LOG_FD], [AC_MSG_RESULT([yes])],
      [AC_MSG_RESULT([no])
       AC_MSG_ERROR([Wine's headers are missing. On Debian and Ubuntu, install libwine-dev.])])

dnl GCC 12 breaks the Win64 convention around the classic way of reaching thread-local storage.
AC_MSG_CHECKING([whether $CC accepts -mtls-dialect=gnu2])
user_CFLAGS=$CFLAGS
CFLAGS="$CFLAGS -Werror -mtls-dialect=gnu2"
AC_COMPILE_IFELSE([AC_LANG_PROGRAM()], [TLS_CFLAGS=-mtls-dialect=gnu2; AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])])
CFLAGS=$user_CFLAGS
AC_SUBST([TLS_CFLAGS])

AC_CHECK_HEADER([cjson/cJSON.h], [],
                [AC_MSG_ERROR([the wine-cufft command needs cJSON. On Debian and Ubuntu, install libcjson-dev.])])
AC_CHECK_HEADER([png.h], [],
                [AC_MSG_ERROR([the wine-cufft command needs libpng. On Debian and Ubuntu, install libpng-dev.])])
AC_CHECK_HEADER([yaml.h], [],
                [AC_MSG_ERROR([the wine-cufft command needs LibYAML. On Debian and Ubuntu, install libyaml-dev.])])

AC_ARG_WITH([mpi], [AS_HELP_STRING([--without-mpi], [leave msmpi.dll out @<:@default: build it if Open MPI is there@:>@])])
AC_ARG_VAR([MPICC], [Open MPI's compiler wrapper])
AS_IF([test "$with_mpi" != no], [AC_CHECK_PROGS([MPICC], [mpicc.openmpi mpicc])])
AC_MSG_CHECKING([for Open MPI's headers])
MPI_CFLAGS=
for folder in $(${MPICC:-false} --showme:incdirs 2>/dev/null); do
    MPI_CFLAGS="$MPI_CFLAGS -isystem $folder"
done
user_CPPFLAGS=$CPPFLAGS
CPPFLAGS="$CPPFLAGS $MPI_CFLAGS"
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([#include <mpi.h>], [int is_new_enough@<:@OMPI_MAJOR_VERSION - 3@:>@ = {1};])],
                  [], [MPICC=])
CPPFLAGS=$user_CPPFLAGS
AS_IF([test "$with_mpi" = no], [MPICC=])
AS_IF([test -n "$MPICC"], [AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no; msmpi.dll is left out])])
AS_IF([test -z "$MPICC" && test "$with_mpi" = yes],
      [AC_MSG_ERROR([msmpi.dll needs Open MPI 4 or later. On Debian and Ubuntu, install libopenmpi-dev.])])
AC_SUBST([MPI_CFLAGS])

dnl Only the demo and the tests need these.
AC_ARG_VAR([MINGW_CC], [the compiler for Windows programs])
AC_CHECK_PROGS([MINGW_CC], [x86_64-w64-mingw32-gcc])
AC_CHECK_PROGS([DLLTOOL], [x86_64-w64-mingw32-dlltool], [x86_64-w64-mingw32-dlltool])
AC_CHECK_PROGS([CLANG], [clang])
AC_CHECK_PROGS([LLD], [ld.lld])
AS_IF([test -z "$LLD"], [CLANG=])

AC_MSG_CHECKING([for OpenCL's headers, for an example])
OPENCL_INCLUDE=$(echo '#include <CL/cl.h>' | $CC $CPPFLAGS -M -xc - 2>/dev/null | grep -o '/@<:@^ @:>@*/CL/cl\.h' | head -n 1)
OPENCL_INCLUDE=${OPENCL_INCLUDE%/cl.h}
AC_MSG_RESULT([${OPENCL_INCLUDE:-none}])
AC_SUBST([OPENCL_INCLUDE])

AC_ARG_WITH([cuda],
    [AS_HELP_STRING([--with-cuda=DIR], [the CUDA Toolkit whose headers "make check" compares with spec/
                                        @<:@default: look for one@:>@])])
AC_MSG_CHECKING([for CUDA headers to check spec/ against])
AS_CASE([$with_cuda],
        [no], [set --],
        [""|yes], [set -- "$CUDA_HOME" /usr/local/cuda /opt/cuda /usr],
        [set -- "$with_cuda"])
for folder; do
    AS_IF([test -f "$folder/include/cufft.h"], [CUDA_INCLUDE=$folder/include; break])
done
AC_MSG_RESULT([${CUDA_INCLUDE:-none}])
AS_IF([test -z "$CUDA_INCLUDE" && test "${with_cuda:-no}" != no], [AC_MSG_ERROR([found no include/cufft.h in: $*])])
AC_SUBST([CUDA_INCLUDE])
AC_SUBST([NVCC])
AS_IF([test -n "$CUDA_INCLUDE"], [AC_PATH_PROG([NVCC], [nvcc], [], [$CUDA_INCLUDE/../bin])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
