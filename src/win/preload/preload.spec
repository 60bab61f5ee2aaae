1 extern preload_anchor
