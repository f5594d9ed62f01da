// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/views.py

// PyBoy's game area: a tile map, with the sprites laid over it in the order of OAM.
GBX_INLINE void observe_tiles(int thread, Machines machines, TileArea area, int* out, Share share) {
    int sprite = 0;
    int y = 0;
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    Machine m = machine_at(machines, i);
    int* cells = row_of(out, i, wrapping_mul(area.height, area.width));
    int top = floor_div(wrapping_mul(floor_mod(thread, share.parts), area.height), share.parts);
    int bottom = floor_div(wrapping_mul(floor_mod(thread, share.parts) + 1, area.height), share.parts);
    int tile_map = map_row(m, area.of_window != 0, 0);
    GBX_ROLLED for (int y = top, y_stop = bottom; y < y_stop; y += 1) {
        int offsets = 0;
        if ((area.follows_scroll != 0) && ((m.lcdc() & LCD_ON) != 0)) {
            int* rows = row_of(m.scrolls(), i, TILE_ROWS);
            int noted = rows[area.top + y];
            offsets = ((noted & SCROLL_KNOWN) != 0) ? (noted - SCROLL_KNOWN) : present_scroll(m);
        }
        int entries = tile_map + (((area.top + y + (offsets >> 11)) & 31) * 32);
        int* row = row_of(cells, y, area.width);
        int left = (area.left + (offsets >> 3)) & 31;
        int unwrapped = lesser<int>(area.width, 32 - left);
        read_tiles(row, m, entries + left, unwrapped);
        read_tiles(row_of(row, unwrapped, 1), m, entries, area.width - unwrapped);
    }
    GBX_ROLLED for (int cell = wrapping_mul(top, area.width), cell_stop = is_given(area.mapping) ? wrapping_mul(bottom, area.width) : 0; cell < cell_stop; cell += 1) {
        cells[cell] = area.mapping[cells[cell]];
    }
    u64 shown = 0ull;
    GBX_ROLLED for (int sprite = 0; sprite < OAM_ENTRIES; sprite += 1) {
        shown |= u64(is_on_screen(m, sprite)) << (sprite & 63);
    }
    while (shown != 0ull) {
        sprite = lowest_bit(shown);
        shown &= shown - 1ull;
        int x = (sprite_left(m, sprite) >> 3) - area.left;
        GBX_ROLLED for (int half = 0, half_stop = sprite_height(m) >> 3; half < half_stop; half += 1) {
            y = ((sprite_top(m, sprite) >> 3) - area.top) + half;
            if ((top <= y) && (y < bottom) && ((0 <= x) && (x < area.width))) {
                int tile = mapped_tile(area, sprite_tile_number(m, sprite) + half);
                cells[wrapping_mul(y, area.width) + x] = tile + area.sprite_offset;
            }
        }
    }
}

GBX_INLINE void read_tile_map(int index, Machines machines, int of_window, int* out) {
    Machine m = machine_at(machines, index);
    read_tiles(row_of(out, index, MAP_TILES), m, map_row(m, of_window != 0, 0), MAP_TILES);
}

// Indexed raw, so that a host's compiler can read several at once.
GBX_INLINE void read_tiles(int* tiles, Machine m, int entry, int count) {
    int flip = tile_number_flip(m);
    GBX_ROLLED for (int at = 0, at_stop = count; at < at_stop; at += 1) {
        tiles[at] = tile_in_order(m.raw_regions(RAW_VRAM + entry + at), flip);
    }
}

GBX_INLINE int mapped_tile(TileArea area, int tile) {
    return is_given(area.mapping) ? area.mapping[tile] : tile;
}

GBX_INLINE void observe_sprites(int thread, Machines machines, int* out, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    Machine m = machine_at(machines, i);
    GBX_ROLLED for (int sprite = floor_mod(thread, share.parts), sprite_step = share.parts; sprite_step > 0 ? sprite < OAM_ENTRIES : sprite_step < 0 && sprite > OAM_ENTRIES; sprite += sprite_step) {
        int* fields = row_of(out, (i * OAM_ENTRIES) + sprite, SPRITE_FIELDS);
        fields[0] = sprite_left(m, sprite);
        fields[1] = sprite_top(m, sprite);
        fields[2] = sprite_tile_number(m, sprite);
        fields[3] = m.oam((4 * sprite) + 3);
        fields[4] = int(is_on_screen(m, sprite));
    }
}

GBX_INLINE int sprite_left(Machine m, int sprite) {
    return m.oam((4 * sprite) + 1) - 8;
}

GBX_INLINE int sprite_top(Machine m, int sprite) {
    return m.oam(4 * sprite) - 16;
}

GBX_INLINE int sprite_tile_number(Machine m, int sprite) {
#if MODEL_dmg
    bool in_second_bank = false;
#endif  // MODEL_dmg
#if MODEL_cgb
    bool in_second_bank = (m.oam((4 * sprite) + 3) & 8) != 0;
#endif  // MODEL_cgb
    return m.oam((4 * sprite) + 2) + (in_second_bank ? TILES_IN_BANK : 0);
}

GBX_INLINE bool is_on_screen(Machine m, int sprite) {
    int top = sprite_top(m, sprite);
    int left = sprite_left(m, sprite);
    return lesser<int>(lesser<int>(lesser<int>(top + sprite_height(m), HEIGHT - top), left + 8), WIDTH - left) > 0;
}

// A word for each byte, the highest bit first.
GBX_INLINE void observe_bits(int thread, Machines machines, int place, int length, u64* out, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    Machine m = machine_at(machines, i);
    u64* bits = row_of(out, i, length);
    GBX_ROLLED for (int at = floor_mod(thread, share.parts), at_stop = length, at_step = share.parts; at_step > 0 ? at < at_stop : at_step < 0 && at > at_stop; at += at_step) {
        bits[at] = spread(u64(peek_place(m, place + at)), 7) >> 7;
    }
}

GBX_INLINE void observe_visits(int thread, Program program, Surroundings near, u8* out, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    double* values = values_of(program, i);
    Table table = table_of(program.tables, i, near.table);
    int stride = wrapping_mul(near.width, near.scale);
    u8* picture = row_of(out, i, wrapping_mul(wrapping_mul(near.height, near.scale), stride));
    GBX_ROLLED for (int y = floor_mod(thread, share.parts), y_stop = near.height, y_step = share.parts; y_step > 0 ? y < y_stop : y_step < 0 && y > y_stop; y += y_step) {
        mark_taken(row_of(picture, wrapping_mul(y, near.scale), stride), table, values, near, y);
    }
    GBX_ROLLED for (int y = floor_mod(thread, share.parts), y_stop = near.height, y_step = share.parts; y_step > 0 ? y < y_stop : y_step < 0 && y > y_stop; y += y_step) {
        u8* pixels = row_of(picture, wrapping_mul(y, near.scale), stride);
        light_marked(pixels, table, values, near, y);
        GBX_ROLLED for (int back = 0, back_stop = (near.scale > 1) ? near.width : 0; back < back_stop; back += 1) {
            int x = (near.width - 1) - back;
            int brightness = pixels[x];
            GBX_ROLLED for (int column = wrapping_mul(x, near.scale), column_stop = wrapping_mul(x + 1, near.scale); column < column_stop; column += 1) {
                pixels[column] = brightness;
            }
        }
        GBX_ROLLED for (int line = 1, line_stop = near.scale; line < line_stop; line += 1) {
            u8* copy = row_of(pixels, line, stride);
            GBX_ROLLED for (int column = 0, column_stop = stride; column < column_stop; column += 1) {
                copy[column] = pixels[column];
            }
        }
    }
}

// A first look, with no branch on what it finds, so that the waits for entries overlap.
GBX_INLINE void mark_taken(u8* pixels, Table table, double* values, Surroundings near, int y) {
    CellRow row = row_of_cells(values, near, y);
    int times = decays(table) ? (2 * table.size) : 0;
    GBX_ROLLED for (int x = 0, x_stop = near.width; x < x_stop; x += 1) {
        int home = home_of(table, cell_at(values, near, row, x));
        int is_taken = int((table.taken[home >> 6] >> (home & 63 & 63)) & 1ull);
        pixels[x] = is_taken;
        prefetch_word(table.entries, wrapping_mul(is_taken, home));
        prefetch_word(table.entries, wrapping_mul(is_taken, home + times));
    }
}

GBX_INLINE void light_marked(u8* pixels, Table table, double* values, Surroundings near, int y) {
    CellRow row = row_of_cells(values, near, y);
    GBX_ROLLED for (int x = 0, x_stop = near.width; x < x_stop; x += 1) {
        if (pixels[x] != 0) {
            double memory = memory_of(table, find_entry(table, cell_at(values, near, row, x)));
            pixels[x] = float_to_int((255.0 * memory) + 0.5);
        }
    }
}

GBX_INLINE CellRow row_of_cells(double* values, Surroundings near, int y) {
    u64 down = u64(y) - u64(near.height >> 1);
    u64 after_x = hash_between(0ull, values, near, near.across + 1, near.slot_count, down);
    u64 left = whole_bits(values[near.slots[near.across] * MOMENTS]) - u64(near.width >> 1);
    return CellRow{after_x, left, down};
}

GBX_INLINE u64 cell_at(double* values, Surroundings near, CellRow row, int x) {
    u64 cell = hash_on(row.after_x, row.left + u64(x));
    return hash_between(cell, values, near, 0, near.across, row.down);
}

// Take in these of a cell's values, with y moved `down`.
GBX_INLINE u64 hash_between(u64 cell, double* values, Surroundings near, int first, int end, u64 down) {
    GBX_ROLLED for (int back = 0, back_stop = end - first; back < back_stop; back += 1) {
        int which = (end - 1) - back;
        u64 value = whole_bits(values[near.slots[which] * MOMENTS]);
        cell = hash_on(cell, (which == near.down) ? (value + down) : value);
    }
    return cell;
}

// `slot` holds the last action plus one.
GBX_INLINE void observe_actions(int i, Program program, int slot, int length, int* out, Share share) {
    if (share.chosen[i] == 0) {
        return;
    }
    double* values = values_of(program, i);
    int* recent = row_of(out, i, length);
    GBX_ROLLED for (int at = 0, at_stop = length - 1; at < at_stop; at += 1) {
        recent[at] = (share.fresh != 0) ? (-1) : recent[at + 1];
    }
    recent[length - 1] = float_to_int(values[slot * MOMENTS]) - 1;
}
