# The wheels that other wheels need, and for which we have no DLL.

wheel 12.9 nvidia-cuda-nvrtc-cu12==12.9.86 90 114 libnvrtc-builtins.so.12.9 libnvrtc.so.12
wheel 12.9 nvidia-nvjitlink-cu12==12.9.86 40 96 libnvJitLink.so.12
wheel 13.0 nvidia-cuda-nvrtc==13.0.88 90 114 libnvrtc-builtins.so.13.0 libnvrtc.so.13
wheel 13.0 nvidia-nvjitlink==13.0.88 41 99 libnvJitLink.so.13
wheel 13.5 nvidia-cuda-nvrtc==13.5.79 59 148 libnvrtc-builtins.so.13.5 libnvrtc.so.13
wheel 13.5 nvidia-nvjitlink==13.5.79 47 117 libnvJitLink.so.13
