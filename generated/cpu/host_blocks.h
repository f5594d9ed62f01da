// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// The ROM is decoded once for a batch, into an entry for each byte. A block is a run of
// instructions up to one that may jump. Its time is added, and the limit and the fetch window are
// checked, once as it is entered; inside it, each handler only jumps to the next.
struct Entry {
    u16 handler;
    u8 next_byte;
    u8 steps_to_end;
    // From this instruction's start to the start of the block's last.
    GBX_METHOD int cycles_to_end() const { return 4 * steps_to_end; }
};

constexpr int MOST_BYTES_IN_BLOCK = 160;
// Handlers are numbered by opcode, plus 0x100 after the prefix. These follow, then the fused runs.
constexpr int END_OF_BLOCK = 512, HOOKED = 513, FIRST_RUN = 514;
GBX_INLINE bool ends_blocks(const Entry& entry) { return entry.handler == END_OF_BLOCK || entry.handler == HOOKED; }

// The bytes of a machine that belong to this target.
struct Place {
    const u8* shared_block;
    const Entry* origin;  // the entry that address 0 would have, among those that are running
    int last_cycles;      // of the instruction before
};
static_assert(sizeof(Place) <= RESERVED_BYTES, "the ABI reserves no more");
GBX_INLINE Place& place(Machine m) { return m.in_head<Place>(0); }

#define HANDLER GBX_WITH_ALL_ARGUMENTS bool

// It returns false at an instruction that has to run on its own.
typedef bool (GBX_CONVENTION *Handler)(PARAMETERS);
extern const Handler HANDLERS[] __attribute__((visibility("hidden")));

// While a block runs, the machine's `now` is when its last instruction starts.
GBX_INLINE RunningCpu cpu_at_entry(PARAMETERS) {
    int now = m.now() - entry->cycles_to_end();
    return RUNNING_CPU(int(entry - place(m).origin), now, now - place(m).last_cycles);
}

// Go on with the block at PC, if it starts in the window and ends before the limit.
#define NEXT_BLOCK(cpu)                                                              \
    KEEP_HOT(cpu);                                                                   \
    place(m).last_cycles = cpu.now - cpu.prior;                                      \
    if (likely(can_fetch_directly(cpu))) {                                           \
        entry = place(m).origin + u32(cpu.pc);                                       \
        m.now() = cpu.now + entry->cycles_to_end();                                  \
        if (likely(m.now() < cpu.limit)) return HANDLERS[entry->handler](ARGUMENTS); \
    }                                                                                \
    m.pc() = cpu.pc;                                                                 \
    m.now() = cpu.now;                                                               \
    STORE_HOT();                                                                     \
    return true

HANDLER end_of_block(PARAMETERS) {
    m.pc() = int(entry - place(m).origin);
    STORE_HOT();
    return true;
}

// For an address that is not plain memory. A device may move the limit, so the block ends here.
HANDLER leave_block(PARAMETERS) {
    m.now() -= entry->cycles_to_end();
    m.pc() = int(entry - place(m).origin);
    STORE_HOT();
    return false;
}

// One or more instructions as one handler, so that the compiler drops flags that nothing reads.
template <class Op, class... Rest> GBX_INLINE bool run_inline(PARAMETERS) {
    RunningCpu cpu = cpu_at_entry(ARGUMENTS);
    if constexpr (Op::ENDS_BLOCK) cpu.now = m.now();
    int code = entry[Op::PREFIXED].next_byte << 8 | entry[Op::PREFIXED + 1].next_byte << 16;
    if (!likely(Op::run(cpu, m, code))) return leave_block(ARGUMENTS);
    if constexpr (Op::ENDS_BLOCK) {
        NEXT_BLOCK(cpu);
    }
    KEEP_HOT(cpu);
    place(m).last_cycles = Op::CYCLES;
    entry += Op::LENGTH;
    if constexpr (sizeof...(Rest) > 0) return run_inline<Rest...>(ARGUMENTS);
    else return HANDLERS[entry->handler](ARGUMENTS);
}

template <class... Ops> HANDLER run(PARAMETERS) { return run_inline<Ops...>(ARGUMENTS); }

struct Shape {
    u8 length, steps;  // no length for an illegal opcode, and no steps for one that ends a block
};

template <int Prefixed, int Length, int Cycles, bool EndsBlock> struct Opcode {
    static constexpr int PREFIXED = Prefixed, LENGTH = Length, CYCLES = Cycles;
    static constexpr bool ENDS_BLOCK = EndsBlock;
    static constexpr Shape SHAPE = {Length, EndsBlock ? 0 : Cycles / 4};
};
