"""Living in a Windows process, and how the launcher enters one."""
