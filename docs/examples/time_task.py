"""How much of bare stepping's speed a task keeps, on one core: python time_task.py TASK [ROM]

They take turns at each random step, with the game's code translated. Both start it from the same
states, since without the task's rules a game would get stuck where frames are cheaper. Speed is
emulated frames to a second of CPU time, so what a rule presses counts as work done.
"""

import sys
import time

import numpy as np

import gbxcule
from gbxcule.task.schema import Timed

STEPS = 120


def frames_in(presses: list[Timed]) -> int:
    return sum(press.frames for press in presses)


def share_kept(
    task: gbxcule.Task, rom: str | None = None, machines: int = 256
) -> tuple[float, float]:
    """The median share, and the microseconds that a bare step takes a machine."""
    settings, chance = task.settings, np.random.default_rng(0)
    lengths = np.array([frames_in(each) for each in settings.presses])
    buttons = np.array(settings.first_buttons)
    rules = {name: frames_in(settings.presses_of(each)) for name, each in settings.rules.items()}
    env = gbxcule.VecEnv(task, machines, rom, device="cpu", threads=1, copy=False)
    bare = gbxcule.Batch(
        env.batch.cartridge, machines, device="cpu", threads=1, model=env.batch.model
    )
    bare.restore(env.batch.snapshot())
    for batch in (env.batch, bare):
        batch.translate(batch.profile())

    shares, times = [], []
    for actions in chance.integers(0, env.num_actions, (STEPS, machines)):
        bare.restore(env.batch.snapshot())
        start = time.process_time()
        counts = env.step(actions)[4]["variables"]
        middle = time.process_time()
        bare.step(buttons[actions], settings.frames, settings.hold)
        times.append((time.process_time() - middle) / machines)
        pressed = sum(x * counts[f"{name}.presses"].sum() for name, x in rules.items() if x)
        frames = lengths[actions].sum() + pressed
        shares.append(frames / settings.frames * times[-1] / (middle - start))
    return float(np.median(shares)), float(np.median(times)) * 1e6


if __name__ == "__main__":
    share, microseconds = share_kept(gbxcule.Task.load(sys.argv[1]), *sys.argv[2:])
    print(f"{share:.0%} of bare stepping, which takes {microseconds:.0f} µs a machine and step")
