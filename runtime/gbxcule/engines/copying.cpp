// A link for chain.cpp. The C library's copy need not first read the memory that it overwrites, so
// it takes about half the time of a kernel's loop.

struct Rows {
    const char* source;
    char* target;
    long long width;
};

extern "C" void copy_rows(const Rows* rows, int first, int last) {
    const long long start = first * rows->width;
    __builtin_memcpy(rows->target + start, rows->source + start, (last - first) * rows->width);
}
