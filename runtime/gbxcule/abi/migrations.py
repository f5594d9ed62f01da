"""Brings the fields of a snapshot from an earlier version of the ABI up to a build's."""

import numpy as np

from gbx_common.errors import GbxError
from gbxcule.abi.layout import Layout, States


def migrate(states: States, version: int, layout: Layout) -> States:
    if version > layout.version:
        raise GbxError(
            f"The snapshot is of ABI version {version}, and this build reads up to "
            f"{layout.version}. Upgrade gbxcule."
        )
    count = len(next(iter(states.values()), ()))
    # For each array that was resized, where its old elements now start.
    starts: dict[str, int] = {}
    added: dict[str, int] = {}
    for step in (step for to, step in sorted(layout.migrations.items()) if to > version):
        states, starts, added = step.rename(states), step.rename(starts), step.rename(added)
        starts |= {name: starts.get(name, 0) + start for name, start in step.resized.items()}
        added |= step.added
    for name, start in starts.items():
        if name in states and name in layout.fields:
            field, old = layout.fields[name], states[name].reshape(count, -1)
            # Of the wider type, so that a value out of range is still there to be refused.
            kind = np.promote_types(field.dtype, old.dtype)
            states[name] = new = np.full((count, field.count or 1), field.initial, kind)
            kept = old[:, max(-start, 0) : max(new.shape[1] - start, 0)]
            new[:, max(start, 0) :][:, : kept.shape[1]] = kept
    for name, value in added.items():
        if name in layout.fields:
            states[name] = np.full((count, *layout.fields[name].shape(0)), value)
    return states
