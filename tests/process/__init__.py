"""Living in a Windows process, and how the starter enters one."""
