// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/access/copies.py

GBX_INLINE int source_row(Moves moves, int move) {
    return value_at(moves.sources, move) - moves.first_source;
}

// An index from the device may be out of range, and then it moves nothing.
GBX_INLINE bool is_wanted(Moves moves, int move) {
    return (value_at(moves.mask, move) != 0) && ((0 <= source_row(moves, move)) && (source_row(moves, move) < moves.source_rows)) && ((0 <= value_at(moves.targets, move)) && (value_at(moves.targets, move) < moves.target_rows));
}

// Give each target row one source, so that moves to the same row cannot mix machines.
GBX_INLINE void claim_rows(int move, Moves moves, int* sources, u8* claimed) {
    if (is_wanted(moves, move)) {
        int row = value_at(moves.targets, move);
        sources[row] = source_row(moves, move);
        claimed[row] = 1;
    }
}

GBX_INLINE void copy_machines(int thread, Machines source, Machines target, Moves moves, int parts) {
    int move = INTERLEAVED ? floor_mod(thread, moves.length) : floor_div(thread, parts);
    int part = INTERLEAVED ? floor_div(thread, moves.length) : floor_mod(thread, parts);
    if (is_wanted(moves, move)) {
        Machine old = machine_at(source, source_row(moves, move));
        Machine new_ = machine_at(target, value_at(moves.targets, move));
        int size = source.size;
        if (parts != 1) {
            copy_share(old, new_, size, part, parts);
        } else if (!(outgrows_caches(moves, size) && try_stream(old, new_, size))) {
            copy_share(old, new_, size, 0, 1);
        }
    }
}

// A mask may choose only a few, as when episodes restart.
GBX_INLINE bool outgrows_caches(Moves moves, int size) {
    return !is_given(moves.mask.data) && (moves.length > floor_div(CACHED_BYTES, size));
}

GBX_INLINE void copy_share(Machine old, Machine new_, int size, int part, int parts) {
    GBX_ROLLED for (int word = part, word_step = parts; word_step > 0 ? word < RAW_U64_COUNT : word_step < 0 && word > RAW_U64_COUNT; word += word_step) {
        new_.raw_u64(word) = old.raw_u64(word);
    }
    GBX_ROLLED for (int word = part, word_step = parts; word_step > 0 ? word < RAW_I32_COUNT : word_step < 0 && word > RAW_I32_COUNT; word += word_step) {
        new_.raw_i32(word) = old.raw_i32(word);
    }
    GBX_ROLLED for (int word = part, word_step = parts; word_step > 0 ? word < RAW_U16_COUNT : word_step < 0 && word > RAW_U16_COUNT; word += word_step) {
        new_.raw_u16(word) = old.raw_u16(word);
    }
    GBX_ROLLED for (int byte = part, byte_step = parts; byte_step > 0 ? byte < RAW_U8_COUNT : byte_step < 0 && byte > RAW_U8_COUNT; byte += byte_step) {
        new_.raw_u8(byte) = old.raw_u8(byte);
    }
    GBX_ROLLED for (int byte = part, byte_stop = size - HEAD_SIZE, byte_step = parts; byte_step > 0 ? byte < byte_stop : byte_step < 0 && byte > byte_stop; byte += byte_step) {
        new_.raw_regions(byte) = old.raw_regions(byte);
    }
}

GBX_INLINE void copy_rows(int thread, u8* source, u8* target, int width, Moves moves, int parts) {
    int move = floor_div(thread, parts);
    if (is_wanted(moves, move)) {
        u8* old = row_of(source, source_row(moves, move), width);
        u8* new_ = row_of(target, value_at(moves.targets, move), width);
        if (parts == 1) {
            GBX_ROLLED for (int byte = 0, byte_stop = width; byte < byte_stop; byte += 1) {
                new_[byte] = old[byte];
            }
        } else {
            GBX_ROLLED for (int byte = floor_mod(thread, parts), byte_stop = width, byte_step = parts; byte_step > 0 ? byte < byte_stop : byte_step < 0 && byte > byte_stop; byte += byte_step) {
                new_[byte] = old[byte];
            }
        }
    }
}

// Unpack the pictures of the machines that these moves end at.
GBX_INLINE void show_pictures(int thread, Machines machines, Moves moves, int parts, u64* screens) {
    int first = (floor_div(thread, parts) >> 2) * NEIGHBOURS;
    int together = lesser<int>(moves.length - first, NEIGHBOURS);
    int move = first + floor_mod(thread - wrapping_mul(first, parts), together);
    int part = floor_div(thread - wrapping_mul(first, parts), together);
    if (is_wanted(moves, move)) {
        int index = value_at(moves.targets, move);
        Machine m = machine_at(machines, index);
        u64* screen = row_of(screens, index, WORDS_PER_SCREEN);
        if (SPLIT_DRAW) {
            unpack_share(m, screen, part, parts);
        } else {
            unpack_screen(m, screen);
        }
    }
}

// Give machines that the host has filled in the pictures that their screens show.
GBX_INLINE void take_screens(int index, Machines machines, u64* screens) {
    pack_screen(machine_at(machines, index), row_of(screens, index, WORDS_PER_SCREEN));
}

// Finish machines that the host has filled in, with zeros in their scratch fields.
GBX_INLINE void rebuild_scratch(int index, Machines machines) {
    Machine m = machine_at(machines, index);
    map_banks(m);
#if MODEL_cgb
    map_colour_banks(m);
    m.sc() |= fixed_serial_bits(m);
#endif  // MODEL_cgb
    start_clocks(m);
}

// What a cartridge's battery keeps, from the one machine in `saved`.
GBX_INLINE void load_battery(int index, Machines saved, Machines machines, Column mask, int with_clock) {
    if (value_at(mask, index) != 0) {
        Machine old = machine_at(saved, 0);
        Machine m = machine_at(machines, index);
        GBX_ROLLED for (int at = 0, at_stop = m.ram_banks() * RAM_BANK_SIZE; at < at_stop; at += 1) {
            m.cart_ram(at) = old.cart_ram(at);
        }
        if (with_clock != 0) {
            copy_clock(old, m);
        }
    }
}

GBX_INLINE void copy_clock(Machine old, Machine new_) {
    new_.rtc_seconds() = old.rtc_seconds();
    new_.rtc_minutes() = old.rtc_minutes();
    new_.rtc_hours() = old.rtc_hours();
    new_.rtc_days() = old.rtc_days();
    new_.rtc_halted() = old.rtc_halted();
    new_.rtc_carry() = old.rtc_carry();
    new_.rtc_cycles() = old.rtc_cycles();
    GBX_UNROLLED for (int register_ = 0; register_ < 8; register_ += 1) {
        new_.rtc_latched(register_) = old.rtc_latched(register_);
    }
}

// Every picture in RGB: `parts` threads to a machine, each with a share of its lines.
GBX_INLINE void show_rgb(int thread, Machines machines, u64* screens, int parts, u64* out) {
    int index = floor_div(thread, parts);
    int share = floor_div(3 * WORDS_PER_SCREEN, parts);
    int first = wrapping_mul(floor_mod(thread, parts), share);
    u64* screen = row_of(screens, index, WORDS_PER_SCREEN);
    u64* picture = row_of(out, index, 3 * WORDS_PER_SCREEN);
    write_rgb(picture, machine_at(machines, index), screen, false, first, first + share);
}
