# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/solo/bus.py


# `span` holds the first address and the count.
@wp.func(inline=True)
def read_bus(index: int, machines: Machines, span: Address, values: Address):
    m = machine_at(machines, index)
    for at in range(0, load_i32(span, 1)):
        store_u8(values, at, read_slowly(m, (load_i32(span, 0) + at) & 0xFFFF, 0, 0))


@wp.func(inline=True)
def write_bus(index: int, machines: Machines, span: Address, values: Address):
    m = machine_at(machines, index)
    for at in range(0, load_i32(span, 1)):
        write_slowly(m, (load_i32(span, 0) + at) & 0xFFFF, load_u8(values, at), 0, 0)


# At once, so that a button that is let go and pressed again before a frame interrupts.
@wp.func(inline=True)
def change_buttons(index: int, machines: Machines, values: Address):
    set_buttons(machine_at(machines, index), load_u8(values, 0))
