// Just enough of CUDA for the host's compiler to build the `cupy` target's source unchanged.

#define __host__
#define __device__
#define __global__
#define __forceinline__ inline __attribute__((always_inline))
#define __noinline__ __attribute__((noinline))

struct Dimension {
    unsigned x;
};
static thread_local Dimension blockIdx, blockDim, threadIdx;

// As cuLaunchKernel takes them: the address of each argument.
struct HostLaunch {
    void** arguments;
    unsigned block_size;
};

template <unsigned... Place> struct Places {};
template <unsigned Count, unsigned... Place> struct CountTo : CountTo<Count - 1, Count - 1, Place...> {};
template <unsigned... Place> struct CountTo<0, Place...> : Places<Place...> {};

template <class... Parameter, unsigned... Place>
void call_kernel(void (*kernel)(Parameter...), void** arguments, Places<Place...>) {
    kernel(*static_cast<Parameter*>(arguments[Place])...);
}

template <class... Parameter>
void run_blocks(void (*kernel)(Parameter...), const HostLaunch* launch, int first, int last) {
    blockDim.x = launch->block_size;
    for (blockIdx.x = first; blockIdx.x < unsigned(last); blockIdx.x++) {
        for (threadIdx.x = 0; threadIdx.x < blockDim.x; threadIdx.x++) {
            call_kernel(kernel, launch->arguments, CountTo<sizeof...(Parameter)>());
        }
    }
}

#define GBX_RUN_ON_HOST(name)                                                      \
    extern "C" void blocks_##name(const HostLaunch* launch, int first, int last) { \
        run_blocks(name, launch, first, last);                                     \
    }
