"""Trains ppo.py on every built-in game for one budget, and publishes what docs/suite.md shows.

OMP_NUM_THREADS=1 python suite.py runs    # again, to go on where it stopped
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

import gbxcule

STEPS, POINTS = 300_000, 20
THREE_SEEDS = "2048", "renegade-rush", "tobu"
GAMES = [name for name in gbxcule.builtin_tasks() if name != "demo"]
RUNS = [(game, 0) for game in GAMES] + [(game, seed) for seed in (1, 2) for game in THREE_SEEDS]


def train(game, seed, folder):
    """Returns its result, with the processor time that it took, compiling included."""
    if not (timed := folder / "timed.json").exists():
        flags = ["--observation=ram", f"--steps={STEPS}", f"--seed={seed}", f"--run={folder}"]
        command, before = [sys.executable, Path(__file__).with_name("ppo.py"), game], os.times()
        subprocess.run([*command, *flags], check=True, stdout=subprocess.DEVNULL)
        spent = {"processor_seconds": round(sum(os.times()[2:4]) - sum(before[2:4]))}
        timed.write_text(json.dumps(json.loads((folder / "result.json").read_text()) | spent))
    return json.loads(timed.read_text())


def smoothed(curve):
    """The mean return of the episodes that ended in each of POINTS stretches of training."""
    steps, returns, counts = np.array([list(point.values()) for point in curve]).reshape(-1, 3).T
    stretches = np.ceil(steps / STEPS * POINTS)
    return [
        (int(at * STEPS / POINTS), round(np.average(returns, None, counts * (stretches == at)), 2))
        for at in np.unique(stretches)
    ]


def draw(results, path):
    figure = Figure(figsize=(11, 8), dpi=90, layout="constrained")
    for place, (game, runs) in enumerate(results.items(), 1):
        axes = figure.add_subplot(4, 4, place, title=game, xlim=(0, 1.1 * STEPS / 1000))
        mean = np.mean([run["random"] for run in runs])
        error = 2 * np.linalg.norm([run["random_error"] for run in runs]) / len(runs)
        axes.axhspan(mean - error, mean + error, color="0.85", label="Random play, ± 2 errors")
        axes.axhline(mean, color="0.5", linewidth=0.8)
        for seed, run in enumerate(runs):
            steps, returns = np.array(run["curve"]).reshape(-1, 2).T
            axes.plot(steps / 1000, returns, f"C{seed}.-", markersize=3, label=f"Seed {seed}")
            end = STEPS / 1000 * (1.03 + 0.02 * seed), run["return"], 2 * run["return_error"]
            axes.errorbar(*end, fmt=f"C{seed}o", markersize=3, label=None if seed else "Evaluation")
    figure.legend(*axes.get_legend_handles_labels(), loc=(0.33, 0.08), frameon=False)
    figure.supxlabel("Thousands of steps")
    figure.supylabel("Return")
    figure.savefig(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=Path, help="a folder for the runs")
    parser.add_argument("--out", type=Path, help="for the results, if not that folder")
    options, results = parser.parse_args(), {game: [] for game in GAMES}
    (out := options.out or options.runs).mkdir(parents=True, exist_ok=True)
    for game, seed in RUNS:
        result = train(game, seed, folder := options.runs / f"{game}-{seed}")
        best = gbxcule.Recording.load(folder / "best.gbxrec").best()[0]
        if all(best.episode_return > run["best"] for run in results[game]):
            shutil.copy(folder / "best.gbxrec", out / f"{game}.gbxrec")
        del result["seconds"]
        results[game].append(
            result | {"best": best.episode_return, "curve": smoothed(result["curve"])}
        )
        print(game, seed, {key: x for key, x in result.items() if key != "curve"}, flush=True)
    lines = (f"{json.dumps(game)}: {json.dumps(runs)}" for game, runs in results.items())
    (out / "results.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    draw(results, out / "curves.png")


if __name__ == "__main__":
    main()
