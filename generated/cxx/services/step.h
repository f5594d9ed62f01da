// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/step.py

// Run the step's frames from `first_frame` up to `end_frame`: a long step takes many launches.
//
// Unpack what it `draws` only if there are `screens`, and count only if there is a `frames_run`.
// If it `goes_on`, a task's step has more frames to come.
GBX_INLINE void step(int index, Machines machines, Column buttons, Column frames, Column mask, int hold, int draws, u64* screens, Goal goal, Column goal_values, int* frames_run, int first_frame, int end_frame, int goes_on) {
    Machine m = machine_at(machines, index);
    int wanted = lesser<int>(value_at(frames, index), MOST_FRAMES);
    if (!(value_at(mask, index) != 0)) {
        wanted = 0;
    }
    m.index() = index;
    m.code_end() = 0;
    int frame = first_frame;
    while ((frame < lesser<int>(wanted, end_frame)) && !(m.fault() != 0) && !is_reached(m, goal, goal_values)) {
        choose_to_profile(m, frame);
        bool may_be_last = (frame == (wanted - 1)) || (goal.accepts != 0);
        begin_scrolls(m, may_be_last && (goes_on == 0));
        int pressed = (frame < hold) ? (own_value(m, buttons) & 0xFF) : 0;
        play_frame(m, pressed, (draws != 0) && may_be_last);
        if ((goal.accepts != 0) || (m.now() > SETTLE_AFTER)) {
            end_frames(m, screens, false);
        }
        frame += 1;
    }
    if (frame > first_frame) {
        if (is_given(frames_run)) {
            frames_run[m.index()] = frame;
        }
        tell_stop_from_fault(m);
        end_frames(m, screens, true);
        if ((goes_on == 0) || (m.fault() != 0)) {
            report_scrolls(m);
        }
    }
}

GBX_INLINE void play_frame(Machine m, int buttons, bool is_seen) {
    if (FLAT_BUS) {
        run_instruction(m, buttons, is_seen);
    } else {
        set_buttons(m, buttons);
        m.drawing() = is_seen;
        run_frame(m);
    }
}

GBX_INLINE void end_frames(Machine m, u64* screens, bool is_last) {
    if (FLAT_BUS) {
        end_instructions(m, screens, is_last);
    } else {
        settle(m);
        if (is_last && m.drawing()) {
            finish_picture(m);
            m.drawing() = false;
            if (!SPLIT_DRAW && is_given(screens)) {
                unpack_screen(m, row_of(screens, m.index(), WORDS_PER_SCREEN));
            }
        }
    }
}

// Read when it is needed, since to keep it would take a register from all of a frame's code.
GBX_OUTLINE_ON_GPU int own_value(GBX_HANDLE(m), Column column) {
    GBX_OPEN(m);
    return value_at(column, m.index());
}

GBX_INLINE bool is_reached(Machine m, Goal goal, Column values) {
    return (goal.accepts != 0) && !m.stopped() && is_accepted(m, goal, own_value(m, values));
}

GBX_OUTLINE_ON_GPU bool is_accepted(GBX_HANDLE(m), Goal goal, int value) {
    GBX_OPEN(m);
    int found = peek_place(m, goal.address) & goal.bits;
    int outcome = (found < value) ? WHEN_LESS : ((found > value) ? WHEN_GREATER : WHEN_EQUAL);
    return (goal.accepts & outcome) != 0;
}
