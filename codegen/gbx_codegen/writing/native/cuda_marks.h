#define GBX_FUNCTION static __device__ inline
#define GBX_METHOD __device__ __forceinline__
#define GBX_INLINE static GBX_METHOD
#define GBX_OUTLINE static __device__ __noinline__
#define GBX_OUTLINE_ON_HOST GBX_INLINE
#define GBX_OUTLINE_ON_GPU GBX_OUTLINE
// A function that is not inlined takes a machine's handle, and looks up the rest.
#define GBX_HANDLE(m) Handle m##_handle
#define GBX_OPEN(m) Machine m{Memory::of(m##_handle)}
#define GBX_ANY_CPU
#define GBX_REGISTER(stored, held) held
#define GBX_HAS_LANES 1
#define GBX_TABLE static __device__ const
#define GBX_UNROLLED
#ifdef __CUDACC__
// Unrolling long loops would cost registers, which every thread then pays for.
#define GBX_ROLLED _Pragma("unroll 1")
#define GBX_MOST_REGISTERS(count) __launch_bounds__(128, 65536 / 128 / count)
#else
#define GBX_ROLLED
#define GBX_MOST_REGISTERS(count)
#endif
