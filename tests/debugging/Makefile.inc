SANITIZED += causes
# Its calls of its own functions must not reach the twins of our DLLs.
queues_FLAGS = -Wl,-Bsymbolic
