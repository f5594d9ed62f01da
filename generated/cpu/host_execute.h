// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// The loader puts these in the first two words of the shared block. The second may be null.
typedef bool (GBX_CONVENTION *Translation)(Machine m);
GBX_INLINE const Entry* decoded_rom(Machine m) { return m.in_shared<const Entry*>(0); }
GBX_INLINE Translation translation(Machine m) { return m.in_shared<Translation>(8); }

GBX_INLINE const Entry* entry_at_pc(Cpu& cpu, Machine m) { return decoded_rom(m) + cpu.code_base + cpu.pc; }

// No block runs into a hook, so the fetch window need not leave hooks out.
GBX_INLINE bool needs_hook_check(Machine m, int index) { return decoded_rom(m)[index].handler == HOOKED; }

// The window is kept short by a margin, so that a block that starts in it stays in it. Here that is
// added again, or the code just before its end would all take the slow path.
GBX_INLINE int bytes_left_in_window(Cpu& cpu) {
    return cpu.code_end != 0 && cpu.pc >= cpu.code_start ? cpu.code_end + MOST_BYTES_IN_BLOCK - cpu.pc : 0;
}

// Returns what to go on with: nothing if the regions stopped only because the limit is near.
GBX_INLINE Translation run_regions(Translation regions, Machine m) { return regions(m) ? nullptr : regions; }

// Run to the limit: blocks or else single instructions, and translated regions wherever one starts.
GBX_OUTLINE void run_to_limit(Machine m, Translation regions) {
    Cpu cpu = load_cpu(m);
    // No block runs into the start of a region, since its entry ends the block.
    auto is_running_on = [&]() __attribute__((always_inline)) {
        if (cpu.now >= cpu.limit) return false;
        if (!regions || (bytes_left_in_window(cpu) > 0 && !ends_blocks(*entry_at_pc(cpu, m)))) return true;
        regions = run_regions(regions, m);
        return cpu.now < cpu.limit;
    };
    do {
        int code;
        if (bytes_left_in_window(cpu) > 0 && entry_at_pc(cpu, m)->handler != HOOKED) {
            code = fetch_directly(cpu, m);
        } else {
            code = fetch_indirectly(cpu, m);
            cpu.code_end -= MOST_BYTES_IN_BLOCK;
        }
        if (int room = bytes_left_in_window(cpu); room > 0) {
            const Entry* entry = entry_at_pc(cpu, m);
            // Each byte before a block's last instruction takes at least a step.
            bool fits = room > lesser(int(entry->steps_to_end), MOST_BYTES_IN_BLOCK);
            if (fits && !ends_blocks(*entry) && cpu.now + entry->cycles_to_end() < cpu.limit) {
                place(m).origin = entry - cpu.pc;
                place(m).last_cycles = cpu.now - cpu.prior;
                cpu.now += entry->cycles_to_end();
                bool ran_out = HANDLERS[entry->handler](m, entry AND_HOT_OF(cpu));
                cpu.prior = cpu.now - place(m).last_cycles;
                if (ran_out) continue;
                code = fetch_directly(cpu, m);
            }
        }
        run_code(cpu, m, code);
    } while (is_running_on());
}

// A short slice is often all regions, and then never pays for entering the interpreter.
GBX_INLINE void execute(Cpu& cpu, Machine m) {
    Translation regions = translation(m);
    if (regions) regions = run_regions(regions, m);
    if (cpu.now < cpu.limit) run_to_limit(m, regions);
}

GBX_INLINE int opcode_at(const u8* code) { return code[0] == PREFIX ? 0x100 | code[1] : code[0]; }

// The longest run that the instructions from `index` on begin with, or else the first of them.
static int choose_handler(const u8* rom, const Entry* entries, int index, int opcode, const u16* first_runs) {
    int handler = opcode, longest = 1;
    for (int run = first_runs[opcode]; RUNS[run][0] && RUNS[run][1] == opcode; run++) {
        int count = 1;
        for (int at = index; count < RUNS[run][0]; count++) {
            at += SHAPES[RUNS[run][count]].length;
            if (ends_blocks(entries[at]) || opcode_at(rom + at) != RUNS[run][count + 1]) break;
        }
        if (count == RUNS[run][0] && count > longest) handler = FIRST_RUN + run, longest = count;
    }
    return handler;
}

// Fills in `size` entries. `starts_region` says at which bytes a translated region does, if any.
// The bytes that have hooks are listed once each from the last to the first, and then -1.
extern "C" void decode_rom(const u8* rom, int size, Entry* entries, bool (*starts_region)(int), const int* hooked) {
    constexpr int RUN_COUNT = sizeof(RUNS) / sizeof(RUNS[0]) - 1;
    u16 first_runs[512];
    for (u16& run : first_runs) run = RUN_COUNT;
    for (int run = RUN_COUNT - 1; run >= 0; run--) first_runs[RUNS[run][1]] = run;

    int bytes_to_end[4] = {};  // of the last few entries
    for (int index = size - 1; index >= 0; index--) {
        entries[index] = {END_OF_BLOCK, index + 1 < size ? rom[index + 1] : u8(0), 0};
        bytes_to_end[index & 3] = 0;
        if (index == *hooked) {
            entries[index].handler = HOOKED, hooked++;
            continue;
        }
        if (index + 4 >= size || (starts_region && starts_region(index))) continue;
        int opcode = opcode_at(rom + index);
        Shape shape = SHAPES[opcode];
        int steps = shape.steps ? shape.steps + entries[index + shape.length].steps_to_end : 0;
        int bytes = shape.length + (shape.steps ? bytes_to_end[(index + shape.length) & 3] : 0);
        bool is_padded = shape.steps && shape.length > shape.steps;  // which `run_to_limit` cannot measure
        if (shape.length == 0 || is_padded || steps > 0xFF || bytes > MOST_BYTES_IN_BLOCK) continue;
        entries[index].handler = choose_handler(rom, entries, index, opcode, first_runs);
        entries[index].steps_to_end = steps;
        bytes_to_end[index & 3] = bytes;
    }
}
