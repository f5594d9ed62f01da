// Takes each machine through several kernels before the next one starts. Its memory stays in the
// core's cache meanwhile, and no core waits for another between two kernels.

struct Link {
    void (*kernel)(const void* arguments, int first, int last);
    const void* arguments;
};

// Its links follow it.
struct Chain {
    const unsigned char* among;  // or null for all
    int rounds, length;
};

extern "C" void run_chain(const Chain* chain, int first, int last) {
    const Link* links = reinterpret_cast<const Link*>(chain + 1);
    for (int machine = first; machine < last; machine++) {
        for (int round = 0; round < chain->rounds && (!chain->among || chain->among[machine]); round++) {
            for (int at = 0; at < chain->length; at++) links[at].kernel(links[at].arguments, machine, machine + 1);
        }
    }
}

// A link. The C library's copy need not first read the memory that it overwrites, so
// it takes about half the time of a kernel's loop.

struct Rows {
    const char* source;
    char* target;
    long long width;
};

extern "C" void copy_rows(const Rows* rows, int first, int last) {
    const long long start = first * rows->width;
    __builtin_memmove(rows->target + start, rows->source + start, (last - first) * rows->width);
}
