"""Ctrl-C at any line of a step that switches to a translation."""

import signal
import sys
from contextlib import suppress
from itertools import count

from runtime.programs import differences, everything
from translation.scenes import new_rom, open_batch
from translation.twins import INTERPRETED

SWITCHING = ("gbxcule.jit.translator", "gbxcule.engines.cpu", "gbxcule.machines.shared_block")


def test_the_switch_is_whole_or_is_made_at_the_next_step(quickly, clock):
    def tracer(frame, event, _):
        if event == "line" and next(countdown) == 0:
            signal.raise_signal(signal.SIGINT)
        return tracer if frame.f_globals["__name__"] in SWITCHING else None

    rom = new_rom()
    with open_batch(rom) as first, open_batch(rom, options=INTERPRETED) as twin:
        assert first.translate()
        for lines in count():
            with open_batch(rom) as batch:
                countdown, tracing = count(lines, -1), sys.gettrace()
                with suppress(KeyboardInterrupt):
                    sys.settrace(tracer)
                    batch.step(0, 1)
                sys.settrace(tracing)
                twin.restore(batch.snapshot())
                for each in (batch, twin):
                    each.step(0, 5)
                assert batch.is_translated and not differences(everything(batch), everything(twin))
            if next(countdown) >= 0:
                break
    assert lines > 20
