// Small kernels for test_executor.py. Most write one word for each thread.
typedef unsigned u32;
typedef unsigned long long u64;
#define KERNEL(name) extern "C" __global__ void name(u32* out, const u32* in)
#define T threadIdx.x
#define ALL 0xFFFFFFFFu

__constant__ u32 PRIMES[4] = {2, 3, 5, 7};
__device__ __noinline__ u32 twice(u32 a) { return 2 * a; }
__device__ __noinline__ u32 square(u32 a) { return a * a; }
__device__ u32 (*FUNCTIONS[2])(u32) = {twice, square};

KERNEL(calls) { out[T] = FUNCTIONS[T & 1](in[T]) + twice(PRIMES[T & 3]); }

KERNEL(local_array) {
    u32 own[16];
    for (int n = 0; n < 16; n++) own[n] = in[n] + T;
    out[T] = own[in[T] & 15];
}

KERNEL(reverse_in_shared) {
    __shared__ u32 words[64];
    words[T] = in[T];
    __syncthreads();
    out[T] = words[63 - T];
}

KERNEL(vectors) {
    uint4 v = reinterpret_cast<const uint4*>(in)[T / 4];
    out[T] = v.x ^ v.y ^ v.z ^ v.w;
}

KERNEL(bit_fields) {
    u32 a = in[T], b = in[T ^ 1], field, mixed, inserted;
    asm("bfe.s32 %0, %1, 5, 7;" : "=r"(field) : "r"(a));
    asm("bfi.b32 %0, %1, %2, 4, 8;" : "=r"(inserted) : "r"(a), "r"(b));
    asm("lop3.b32 %0, %1, %2, %3, 0xCA;" : "=r"(mixed) : "r"(a), "r"(b), "r"(T));
    out[T] = field + inserted + mixed + __byte_perm(a, b, 0x4321) + __funnelshift_r(a, b, T) + __umulhi(a, b);
}

KERNEL(floats) { out[T] = u32(sqrtf(float(in[T] >> 8))) + int(floor(double(in[T]) / -7.0)); }

KERNEL(shuffles) { out[T] = __shfl_sync(ALL, in[T], 3, 8) + __shfl_sync(ALL, in[T], T ^ 5); }

KERNEL(votes) {
    u32 peers = 0x11111111u << T % 4;
    out[T] = __ballot_sync(ALL, !(T & 1)) + __reduce_min_sync(peers, T) + __reduce_min_sync(ALL, -int(T));
}

KERNEL(misaligned) { out[T] = *reinterpret_cast<const u32*>(reinterpret_cast<const char*>(in) + 2); }

KERNEL(strided) { out[T] = in[2 * T]; }
