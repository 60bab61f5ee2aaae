"""What the DLLs answer, on recording libraries and on the cpu backend."""
