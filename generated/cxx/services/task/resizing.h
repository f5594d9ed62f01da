// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/task/resizing.py

// Push the screen onto the stack, or fill that if the machines are fresh.
GBX_INLINE void observe_resized(int thread, u8* screens, Resized resized, Share share) {
    int i = floor_div(thread, share.parts);
    if (share.chosen[i] == 0) {
        return;
    }
    u8* screen = row_of(screens, i, HEIGHT * WIDTH);
    int size = wrapping_mul(resized.lines.size, resized.columns.size);
    u8* stack = row_of(resized.pixels, i, wrapping_mul(resized.depth, size));
    u8* newest = row_of(stack, resized.depth - 1, size);
    if ((share.parts == 1) && try_push(stack, resized.depth, screen, resized.lines, resized.columns)) {
        GBX_ROLLED for (int level = 0, level_stop = (share.fresh != 0) ? (resized.depth - 1) : 0; level < level_stop; level += 1) {
            u8* older = row_of(stack, level, size);
            GBX_ROLLED for (int at = 0, at_stop = size; at < at_stop; at += 1) {
                older[at] = newest[at];
            }
        }
    } else {
        GBX_ROLLED for (int at = floor_mod(thread, share.parts), at_stop = size, at_step = share.parts; at_step > 0 ? at < at_stop : at_step < 0 && at > at_stop; at += at_step) {
            int grey = resize_pixel(screen, resized.lines, resized.columns, at);
            GBX_ROLLED for (int level = 0, level_stop = resized.depth - 1; level < level_stop; level += 1) {
                stack[wrapping_mul(level, size) + at] = (share.fresh != 0) ? grey : stack[wrapping_mul(level + 1, size) + at];
            }
            newest[at] = grey;
        }
    }
}

GBX_INLINE bool try_push(u8* stack, int depth, u8* screen, Axis lines, Axis columns) {
    return try_shrink(stack, depth, screen, lines.size, lines.starts, lines.weights, lines.taps, columns.size, columns.starts, columns.weights, columns.taps);
}

GBX_INLINE int resize_pixel(u8* screen, Axis lines, Axis columns, int at) {
    int top = lines.starts[floor_div(at, columns.size)];
    int left = columns.starts[floor_mod(at, columns.size)];
    int total = 0;
    GBX_ROLLED for (int down = 0, down_stop = lesser<int>(lines.taps, HEIGHT - top); down < down_stop; down += 1) {
        u8* line = row_of(screen, top + down, WIDTH);
        int weight = lines.weights[(down * HEIGHT) + top];
        GBX_ROLLED for (int across = 0, across_stop = lesser<int>(columns.taps, WIDTH - left); across < across_stop; across += 1) {
            total += wrapping_mul(wrapping_mul(weight, columns.weights[(across * WIDTH) + left]), line[left + across]);
        }
    }
    return 255 - floor_div(85 * total, HEIGHT * WIDTH);
}
