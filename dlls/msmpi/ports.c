/*
 * The names of ports, for which Open MPI may need more room than the program has.
 */

#include "core/log.h"
#include "native.h"

static WIN_MPI_Result store_port_name(char *buffer, const char *name)
{
    if (strlen(name) < WIN_MPI_MAX_PORT_NAME) return store_text(buffer, WIN_MPI_MAX_PORT_NAME, &(int){0}, name);
    ERR_ONCE("Open MPI's name for a port is longer than the %d bytes that Microsoft's may have", WIN_MPI_MAX_PORT_NAME);
    return raise_error(MPI_ERR_PORT);
}

WIN_MPI_Result wrap_MPI_Open_port(WIN_MPI_Info info, char *port_name)
{
    char name[MPI_MAX_PORT_NAME + 1] = "";

    if (!is_running) return refuse_idle("MPI_Open_port");
    if (!is_info(info)) return raise_error(MPI_ERR_INFO);
    return result_out(native.call_MPI_Open_port(info_in(info), name)) ?: store_port_name(port_name, name);
}

WIN_MPI_Result wrap_MPI_Lookup_name(const char *service_name, WIN_MPI_Info info, char *port_name)
{
    char name[MPI_MAX_PORT_NAME + 1] = "";

    if (!is_running) return refuse_idle("MPI_Lookup_name");
    if (!is_info(info)) return raise_error(MPI_ERR_INFO);
    return result_out(native.call_MPI_Lookup_name(service_name, info_in(info), name))
               ?: store_port_name(port_name, name);
}
