// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/stops.py

GBX_INLINE void stop_if_asked(Machine m, int hook) {
    if (is_given(m.hook_stops()) && (m.hook_stops()[hook] != 0)) {
        disturb(m);
        m.stopped() = true;
        m.stops()[m.index()] = m.hook_places()[hook] + 1;
    }
}

// It has just been let go from there.
GBX_INLINE bool is_passing(Machine m, int place) {
    if ((m.now() == 0) && is_given(m.stops())) {
        return m.stops()[m.index()] == -(place + 1);
    }
    return false;
}

GBX_INLINE void tell_stop_from_fault(Machine m) {
    if ((m.fault() != 0) && (m.stopped() || (m.fault() == m.breakpoint()))) {
        m.stopped() = true;
        m.fault() = 0;
    }
}
