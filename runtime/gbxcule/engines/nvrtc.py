"""NVRTC, as the runtime and the harness use it."""

from gbx_common.nvrtc import CUDA_FLAGS, CudaReport, compile_cuda, installed

__all__ = ["CUDA_FLAGS", "CudaReport", "compile_cuda", "installed"]
