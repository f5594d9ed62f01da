# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ..prelude import *

# ---- services/alarms.py


# This one, or any other.
@wp.func(inline=True)
def has_rung(alarm: Alarm) -> bool:
    return load_i32(alarm.words, 0) != 0


# The first is kept, since those after it may only be its effects.
@wp.func(inline=True)
def ring_alarm(alarm: Alarm, index: int, value: int):
    if not has_rung(alarm):
        store_i32(alarm.words, 1, index)
        store_i32(alarm.words, 2, value)
        store_i32(alarm.words, 0, alarm.number)
