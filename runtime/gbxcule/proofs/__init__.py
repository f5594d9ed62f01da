"""Before its first use, each kernel plays on its GPU beside the host, and must equal it.

NVIDIA's compilers have corrupted registers under nested divergence, and our kernels are made of
that. Nothing else would notice: a wrong machine plays on like any other.
"""
