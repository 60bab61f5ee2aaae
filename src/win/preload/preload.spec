1 extern preload_anchor
2 stdcall create_process_preloaded(ptr ptr long long ptr ptr long long ptr ptr ptr)
