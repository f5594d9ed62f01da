// Windows passes only four arguments in registers. With more, a handler or a region would call the
// next in place of jumping to it, and the stack would overflow. So only entry points keep to that.
#if defined(_WIN32) && defined(__x86_64__)
#define GBX_CONVENTION __attribute__((sysv_abi))
#else
#define GBX_CONVENTION
#endif
#define GBX_FUNCTION static inline GBX_CONVENTION
#define GBX_METHOD inline __attribute__((always_inline))
#define GBX_INLINE static GBX_METHOD
#define GBX_OUTLINE static GBX_CONVENTION __attribute__((noinline))
#define GBX_OUTLINE_ON_HOST GBX_OUTLINE
#define GBX_OUTLINE_ON_GPU GBX_INLINE
#define GBX_HANDLE(m) Machine m
#define GBX_OPEN(m)
#define GBX_ROLLED
#define GBX_UNROLLED _Pragma("GCC unroll 8")
// Handlers and regions keep some of the CPU in the host's registers, under types of their own.
#define GBX_ANY_CPU template <class Cpu>
// Outside those the CPU stays in memory, so loading and storing it cost nothing.
#define GBX_REGISTER(stored, held) stored&
#define GBX_TABLE static const
// GCC would drop unused arguments, and every caller would then have to shuffle its own.
#ifdef __clang__
#define GBX_WITH_ALL_ARGUMENTS static GBX_CONVENTION __attribute__((noinline))
#else
#define GBX_WITH_ALL_ARGUMENTS static GBX_CONVENTION __attribute__((noipa))
#endif
