"""Graphics adapters, Direct3D, NVML and the address space of games."""
