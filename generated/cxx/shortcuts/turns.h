// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- shortcuts/turns.py

GBX_ANY_CPU GBX_INLINE void take_turns(Cpu& cpu, Machine m) {
    int team = warp_team();
    int turn = (cpu.now < cpu.limit) ? region_here(cpu, m) : INTERPRET_LAST;
    int first = least_in_team(team, turn);
    while (first != SLICE_ENDED) {
        if (turn == first) {
            if ((INTERPRET_NOW < first) && (first < INTERPRET_LAST)) {
                turn = run_region(cpu, m, first);
            } else {
                turn = interpret(cpu, m, first);
            }
        }
        first = least_in_team(team, turn);
    }
}

// One instruction. The last few of a slice go on to its end, whatever regions they meet.
GBX_ANY_CPU GBX_INLINE int interpret(Cpu& cpu, Machine m, int turn) {
    int next_turn = turn;
    if (cpu.now < cpu.limit) {
        execute(cpu, m);
    }
    if (cpu.now >= cpu.limit) {
        next_turn = carry_on(cpu, m) ? INTERPRET_NOW : SLICE_ENDED;
    }
    if (next_turn == INTERPRET_NOW) {
        next_turn = region_here(cpu, m);
    }
    return next_turn;
}
