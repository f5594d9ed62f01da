// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

// ---- services/alarms.py

// This one, or any other.
GBX_INLINE bool has_rung(Alarm alarm) {
    return alarm.words[0] != 0;
}

// The first is kept, since those after it may only be its effects.
GBX_INLINE void ring_alarm(Alarm alarm, int index, int value) {
    if (!has_rung(alarm)) {
        alarm.words[1] = index;
        alarm.words[2] = value;
        alarm.words[0] = alarm.number;
    }
}
