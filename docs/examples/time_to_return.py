"""Time to a fixed return with ppo.py's learner, on PyBoy's processes and on gbxcule.

Both sides meet the same starts on as many machines. So they learn alike, step for step, which is
checked, and only their times differ.
"""

import argparse
import io
import itertools
import multiprocessing
import statistics
import time
from multiprocessing.shared_memory import SharedMemory
from typing import NamedTuple

import numpy as np
import psutil

import gbxcule

MACHINES, MOST_STEPS, MOST_EPISODES, LATEST = 64, 300_000, 100, 64
GREYS = np.zeros(256, np.uint16)
GREYS[[0xFF, 0x99, 0x55]] = 255, 170, 85


class Race(NamedTuple):
    """`judge` is the task's score and ending, as a PyBoy program would read them."""

    task: gbxcule.Task
    goal: float
    judge: object


def judge_demo(memory, symbols):
    score, over = (min(symbols[name]).address for name in ("wScore", "wGameOver"))
    return memory[score] | memory[score + 1] << 8, memory[over] != 0


def judge_tobu(memory, _):
    return memory[0xC19E] + 10 * (memory[0xC0A5] == 2), memory[0xC0A5] != 0


def races():
    ram = {"type": "ram", "at": 0xC0A0, "length": 272}
    return {
        "pixels": Race(gbxcule.Task.load("demo"), 20, judge_demo),
        "ram": Race(gbxcule.Task.load("tobu").replace(observation=ram), 15, judge_tobu),
    }


class Console:
    """One PyBoy, playing the task."""

    def __init__(self, race, rom, starts):
        from pyboy import PyBoy

        self.pyboy = PyBoy(io.BytesIO(rom), window="null", cgb=False, log_level="ERROR")
        self.pyboy.set_emulation_speed(0)
        self.race, self.settings, self.starts = race, race.task.settings, itertools.cycle(starts)
        self.draws = self.settings.observation.shows_pixels
        self.reset()

    def reset(self):
        self.pyboy.load_state(io.BytesIO(next(self.starts)))
        self.first = self.score = self.race.judge(self.pyboy.memory, self.race.task.symbols)[0]
        self.steps = 0

    def step(self, action):
        """Both tasks hold their buttons for the whole step."""
        buttons = [each.name.lower() for each in gbxcule.Button(self.settings.actions[action])]
        for name in self.held - set(buttons) if self.steps else ():
            self.pyboy.button_release(name)
        for name in set(buttons) - self.held if self.steps else buttons:
            self.pyboy.button_press(name)
        frames = self.settings.frames
        if self.draws and not self.steps:  # a load puts the next window a line off
            frames -= self.pyboy.tick(1, True, False)
        self.pyboy.tick(frames, self.draws, False)
        before, self.held, self.steps = self.score, set(buttons), self.steps + 1
        self.score, is_over = self.race.judge(self.pyboy.memory, self.race.task.symbols)
        is_over = is_over or self.steps >= self.settings.max_steps
        return self.score - before, is_over, self.score - self.first

    def observe(self):
        if not self.draws:
            at = int(self.settings.observation.at, 16)
            return self.pyboy.memory[at : at + self.settings.observation.length]
        grey = GREYS.take(self.pyboy.screen.ndarray[..., 0])
        rows = grey[::2] + grey[1::2]
        return (rows[:, ::2] + rows[:, 1::2] + 3) >> 2


def work(race, rom, starts, machines, memory, pipe):
    spec = race.task.observation_spec
    seen = np.ndarray((MACHINES, *spec.shape), spec.dtype, memory.buf)
    consoles = {i: Console(race, rom, starts[i]) for i in machines}
    actions, results = None, []
    while True:
        for i, console in consoles.items():
            if actions is not None:
                results.append(console.step(actions[i]))
                if results[-1][1]:
                    console.reset()
            seen[i] = console.observe()
        pipe.send(results)
        actions, results = pipe.recv(), []


class PyBoys:
    """A process for each core, with its share of the machines and with shared observations."""

    def __init__(self, race, rom, starts, cores):
        spec, context = race.task.observation_spec, multiprocessing.get_context("spawn")
        self.memory = SharedMemory(create=True, size=MACHINES * spec.nbytes)
        self.observation = np.ndarray((MACHINES, *spec.shape), spec.dtype, self.memory.buf)
        self.pipes, self.processes = [], []
        for machines in np.array_split(range(MACHINES), cores):
            ours, theirs = context.Pipe()
            given = race, rom, starts, machines.tolist(), self.memory, theirs
            self.pipes.append(ours)
            self.processes.append(context.Process(target=work, args=given, daemon=True))
            self.processes[-1].start()
            theirs.close()
        for pipe in self.pipes:
            pipe.recv()

    def step(self, actions):
        for pipe in self.pipes:
            pipe.send(actions.tolist())
        reward, ended, total = np.float32([x for pipe in self.pipes for x in pipe.recv()]).T.copy()
        return self.observation, reward, ended != 0, ended < 0, {"episode_return": total}

    def close(self):
        for process in self.processes:
            process.kill()
            process.join()
        self.memory.unlink()


def starts_of(race, seed):
    """Our starts as PyBoy's states, and the order in which each machine meets them."""
    states, order = {}, []
    with gbxcule.VecEnv(race.task, MACHINES, device="cpu", seed=seed) as env:
        for _ in range(MOST_EPISODES):
            order.append(env.batch.get_states()["cycles"].tolist())  # which tell the starts apart
            for i, cycles in enumerate(order[-1]):
                states[cycles] = states.get(cycles) or env.batch.export_pyboy_state(i)
            env.reset()
        return env.batch.cartridge.data, [
            [states[x] for x in own] for own in zip(*order, strict=True)
        ]


def processor_seconds():
    own = psutil.Process()
    return sum(sum(each.cpu_times()[:2]) for each in [own, *own.children()])


def train(env, race, samples, seed):
    """The curve, seconds and processor seconds, until the latest episodes reach the goal."""
    import ppo
    import torch

    torch.manual_seed(seed)
    training = ppo.Training(env, ppo.Agent(len(race.task.settings.actions), samples))
    began, used, latest = time.perf_counter(), processor_seconds(), []
    for point in filter(None, training.rounds(MACHINES, MOST_STEPS)):
        latest += [point["return"]] * point["ended"]
        if len(latest) >= LATEST and statistics.mean(latest[-LATEST:]) >= race.goal:
            return training.curve, time.perf_counter() - began, processor_seconds() - used
    raise SystemExit(f"A return of {race.goal} was not reached in {MOST_STEPS:,} steps.")


def main():
    import ppo  # here, so that PyBoy's processes do without PyTorch

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["pixels", "ram"])
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--cores", type=int, default=psutil.cpu_count())
    options = parser.parse_args()
    for name, race in races().items():
        if options.only not in (None, name):
            continue
        results = {"PyBoy": [], "gbxcule": []}
        place = {"device": "cpu", "threads": options.cores, "copy": False}
        with gbxcule.VecEnv(race.task, MACHINES, autoreset="disabled", **place) as judge:
            ppo.torch.manual_seed(0)
            samples = ppo.random_play(judge)[1]
            judge.reset()
            judge.batch.translate()  # into the cache, as after any earlier run
        for seed in range(options.seeds):
            curves = []
            for side, runs in results.items():
                if side == "PyBoy":
                    env = PyBoys(race, *starts_of(race, seed * MACHINES), options.cores)
                else:
                    env = gbxcule.VecEnv(race.task, MACHINES, seed=seed * MACHINES, **place)
                try:
                    curve, *figures = train(env, race, samples, seed)
                finally:
                    env.close()
                curves.append(curve)
                runs.append([curve[-1]["steps"], *figures])
                print(f"{name}, {side}, seed {seed}: {in_words(runs[-1])}", flush=True)
            if curves[0] != curves[1]:
                raise SystemExit("The two sides' curves differ, so they did not play alike.")
        means = {side: np.mean(runs, 0) for side, runs in results.items()}
        for side, mean in means.items():
            print(f"{name}, {side}, mean to a return of {race.goal}: {in_words(mean)}")
        _, sooner, cheaper = means["PyBoy"] / means["gbxcule"]
        print(f"{name}: {sooner:.1f} times as soon, on {cheaper:.1f} times less processor time\n")


def in_words(run):
    return "{:,.0f} steps, {:.1f} s, {:.1f} s of processor time".format(*run)


if __name__ == "__main__":
    main()
