"""Rates `suggest_variables` against the built-in tasks, whose ROMs have to be imported.

It prints the rank of the first right score and ending: 0 if none is, and - if play shows too few.
"""

import sys

import numpy as np

import gbxcule

MACHINES, STEPS = 64, 600
ACTIONS = ["none", "left", "right", "up", "down", "a", "b", "left+a", "right+a"]


def first(flags):
    return np.where(flags.any(axis=0), flags.argmax(axis=0), STEPS)


def rank(shares, cases):
    return "-" if cases < 3 else next((n for n, x in enumerate(shares, 1) if x >= 0.9), 0)


def rate(task):
    with gbxcule.VecEnv(task) as env:
        found = gbxcule.suggest_variables(env.batch, clones=MACHINES, steps=STEPS, actions=ACTIONS)
    guesses = {f"{kind}{n}": x for kind in ("rises", "ending") for n, x in enumerate(found[kind])}
    variables = task.settings.variables | {name: x.found.variable for name, x in guesses.items()}
    variables["is_over"] = {"value": task.settings.terminated}
    timing = {"actions": ACTIONS, "frames": 12, "hold": 8, "max_steps": None}
    task = task.replace(variables=variables, terminated="false", observation="none", **timing)

    # Other play than the clones', from all of the task's starts, and on past the ending.
    with gbxcule.VecEnv(task, MACHINES) as env:
        infos, paid = [env.reset(seed=1)[1]], []
        for actions in np.random.default_rng(1).integers(len(ACTIONS), size=(STEPS // 2, MACHINES)):
            for _, reward, _, _, info in (env.step(actions), env.step(actions)):
                infos.append(info)
                paid.append(reward > 0)
    seen = {name: np.array([x["variables"][name] for x in infos]) for name in variables}
    end = first(seen["is_over"][1:] != 0)
    in_play = np.arange(STEPS)[:, None] < end
    paid, scores, endings = np.array(paid) & in_play, [], []
    for name, guess in guesses.items():
        if guess.kind == "rises":
            rose = (np.diff(seen[name], axis=0) > 0) & in_play
            scores.append((rose & paid).sum() / max(1, (rose | paid).sum()))
        else:
            when = first(seen[name][1:] == guess.ends_at)
            lag = (when - end)[np.minimum(when, end) < STEPS]
            endings.append(((lag >= -2) & (lag <= 10)).sum() / max(1, len(lag)))
    return rank(scores, paid.any(axis=0).sum()), rank(endings, (end < STEPS).sum())


for name in sys.argv[1:] or gbxcule.builtin_tasks():
    print(name, *rate(gbxcule.Task.load(name)), flush=True)
