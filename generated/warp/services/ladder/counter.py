# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from ...prelude import *

# ---- services/ladder/counter.py


@wp.func(inline=True)
def count_step(index: int, counts: Address):
    store_i32(counts, index, load_i32(counts, index) + 1)
