"""As on Windows: Python is told where NVRTC is, and NVRTC looks for its other DLL on the PATH."""

import os
from pathlib import Path

import nvidia

for root in nvidia.__path__:
    for library in Path(root).rglob("nvrtc64_*.dll"):
        os.add_dll_directory(library.parent)
        os.environ["PATH"] += os.pathsep + str(library.parent)
