# NVIDIA's Windows DLLs that we do not serve, for doctor. docs/spec.md gives the syntax.

other works cudnn*64_8.dll nvidia-cudnn-cu11==8.9.5.29
other works cudnn*64_9.dll nvidia-cudnn-cu12
other works npp*64_12.dll nvidia-npp-cu12
other works npp*64_13.dll nvidia-npp
other works nvjpeg64_12.dll nvidia-nvjpeg-cu12
other works nvjpeg64_13.dll nvidia-nvjpeg
other works cutensor.dll cutensor-cu13

other compiles nvrtc64_112_0.dll nvidia-cuda-nvrtc-cu11
other compiles nvrtc64_120_0.dll nvidia-cuda-nvrtc-cu12
other compiles nvrtc64_130_0.dll nvidia-cuda-nvrtc
other compiles nvrtc*_[0-9]*.dll
other compiles nvjitlink_120_0.dll nvidia-nvjitlink-cu12
other compiles nvjitlink_130_0.dll nvidia-nvjitlink
other compiles nvjitlink_*.dll

other supplied nvapi64.dll jp7677/dxvk-nvapi
other supplied nvoptix.dll SveSop/wine-nvoptix

other fails cupti64_*.dll

other untried cu*64_[0-9]*.dll
other untried npp*64_*.dll
other untried nvjpeg*_*.dll
other untried nvblas*_*.dll

# Python packages that load one of these by a name that they put together.
package cupy_cuda12x-14.* nvJitLink_120_0.dll
package cupy_cuda13x-14.* nvJitLink_130_0.dll
package tensorflow-2.10.* cudnn64_8.dll
