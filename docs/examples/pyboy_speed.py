"""gbxcule.pyboy beside PyBoy, on one core: python pyboy_speed.py INTROS ROM...

The two take turns at each round in one process, from the same state, and are timed by CPU time.
A figure is the median ratio of a game's rounds.
"""

import io
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import geometric_mean, median

import numpy as np
import pyboy
import yaml

import gbxcule.pyboy

ROUNDS, STEPS, HITS = 15, 20, 100
BUTTONS = ["a", "b", "left", "right", "up", "down"]
ADDRESSES = np.random.default_rng(0).integers(0xC000, 0xE000, 750).tolist()


def plain_step(machine, button):
    machine.button(button, 8)
    machine.tick(24)
    return machine.screen.ndarray.copy()


def reading_step(machine, button):
    machine.button_press(button)
    machine.tick(8, False)
    machine.button_release(button)
    machine.tick(15, False)
    machine.tick(1)
    return reads(machine, button), machine.screen.ndarray[::2, ::2, 0].copy()


def reads(machine, _):
    return [machine.memory[address] for address in ADDRESSES]


def ratio(machines, state, work):
    ratios = []
    for seed in range(ROUNDS):
        buttons, seconds = np.random.default_rng(seed).choice(BUTTONS, STEPS).tolist(), []
        for machine in machines:
            machine.load_state(io.BytesIO(state))
            start = time.process_time()
            for button in buttons:
                work(machine, button)
            seconds.append(time.process_time() - start)
        ratios.append(seconds[0] / seconds[1])
    assert machines[0].memory[0xC000:0xE000] == machines[1].memory[0xC000:0xE000]
    return median(ratios)


def loading_ratio(machines):
    """Of states that neither has seen before."""
    ratios = []
    for _ in range(ROUNDS):
        machines[0].tick()
        machines[0].save_state(state := io.BytesIO())
        times = [time.process_time()]
        for machine in machines:
            machine.load_state(io.BytesIO(state.getvalue()))
            times.append(time.process_time())
        ratios.append((times[1] - times[0]) / (times[2] - times[1]))
    return median(ratios)


def busy_place(rom, state, model):
    """The instruction in ROM that a step runs nearest to HITS times, and how often it does."""
    with gbxcule.Batch(rom, target="cpu", model=model) as batch:
        batch.load_pyboy_state(state)
        trace = batch.trace(1 << 19)
        batch.step(0, 24)
        counts = Counter(
            (x.bank, x.pc) for x in trace.entries(0) if x.pc < 0x8000 and x.code[0] != 0x76
        )
    return min(counts.items(), key=lambda item: abs(item[1] - HITS))


def measure(rom, intro):
    machines = [kind(str(rom), window="null") for kind in (pyboy.PyBoy, gbxcule.pyboy.PyBoy)]
    for machine in machines:
        for frame, button in intro["presses"]:
            machine.tick(frame - machine.frame_count)
            machine.button(button, 8)
        machine.tick(intro["frames"] - machine.frame_count)
    machines[0].save_state(file := io.BytesIO())
    state, batch = file.getvalue(), machines[1].mb.console
    batch.translate(batch.profile())
    found = [ratio(machines, state, work) for work in (plain_step, reading_step, reads)]
    (bank, address), count = busy_place(rom, state, batch.model)
    for machine in machines:
        machine.hook_register(bank, address, machine.memory.__getitem__, 0xC000)
    found += [ratio(machines, state, plain_step), loading_ratio(machines)]
    for machine in machines:
        machine.stop(False)
    print(rom.stem, batch.model, *(f"{x:.1f}" for x in found), f"({count} hits)", flush=True)
    return found


if __name__ == "__main__":
    intros, roms = yaml.safe_load(Path(sys.argv[1]).read_text()), map(Path, sys.argv[2:])
    print("Times as fast as PyBoy: step, step with reads, one read, step with hooks, load_state")
    rows = [measure(rom, intros[rom.stem]) for rom in roms]
    print(
        "Geometric mean", *(f"{geometric_mean(column):.1f}" for column in zip(*rows, strict=True))
    )
