"""PPO on any task. It prints a line of JSON as it learns, and at last its evaluation.

python ppo.py tobu --observation ram --steps 300000 --run runs/tobu    # again, to resume
python ppo.py tobu --save tobu.pt
python ppo.py tobu --load tobu.pt --steps 0 --film tobu.gif
torchrun --nproc-per-node 2 ppo.py
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

import torch
import torch.distributed as dist
import yaml
from torch import nn
from tqdm import tqdm

import gbxcule
from gbxcule.distributed import current_rank, make_env

HORIZON, EPOCHS, MINIBATCHES, WIDTH = 16, 2, 4, 128
DISCOUNT, TRACE_DECAY, CLIP, ENTROPY_BONUS, LEARNING_RATE = 0.97, 0.8, 0.2, 0.01, 1e-3
MOST_NUMBERS, MOST_FLAGS = 256, 512
EPISODES_PER_REPORT, LONGEST_EVALUATION, SECONDS_PER_CHECKPOINT = 16, 20_000, 10
UNSEEN_SEED = 1 << 40
ALL_RAM = {
    "wram": {"type": "ram", "at": 0xC000, "length": 0x2000},
    "oam": {"type": "ram", "at": 0xFE00, "length": 0xA0},
    "hram": {"type": "ram", "at": 0xFF80, "length": 0x7F},
}


class Picture(nn.Module):
    """Seen as its difference from random play's, so that what moves stands out."""

    def __init__(self, samples):
        super().__init__()
        self.register_buffer("typical", samples.float().mean((0, 1)))
        convolutions = nn.LazyConv2d(16, 8, 4), nn.ReLU(), nn.Conv2d(16, 16, 3, 2), nn.ReLU()
        self.layers = nn.Sequential(*convolutions, nn.Flatten(), nn.LazyLinear(WIDTH))

    def prepare(self, array):
        return array.clone()

    def forward(self, array):
        x = ((array.float() - self.typical) / 32).clamp_(-8, 8)
        x = x.movedim(-1, 1) if x.shape[-1] == 3 else x
        return self.layers(x.reshape(len(x), -1, *x.shape[-2:]))


class Numbers(nn.Module):
    """The small policy, for RAM, tiles and features: the numbers that random play changes most.

    A byte may be an amount or a name, so each also has flags for its commonest values.
    """

    def __init__(self, samples):
        super().__init__()
        samples = samples.flatten(2).float()
        changes = (samples[1:] != samples[:-1]).float().mean((0, 1))
        places = changes.argsort(descending=True, stable=True)[:MOST_NUMBERS]
        seen = samples.flatten(0, 1)[:, places]
        pairs = torch.stack([torch.arange(len(places)).to(seen).expand_as(seen), seen], 2)
        pairs, counts = pairs.flatten(0, 1).unique(dim=0, return_counts=True)
        telling = (counts * (len(seen) - counts)).argsort(descending=True, stable=True)
        flags = pairs[telling[torch.arange(min(MOST_FLAGS, 8 * len(places))) % len(pairs)]]
        self.register_buffer("places", places)
        self.register_buffer("typical", seen.mean(0))
        self.register_buffer("spread", seen.std(0) + 1)
        self.register_buffer("flag_places", flags[:, 0].long())
        self.register_buffer("flag_values", flags[:, 1].clone())
        self.register_buffer(
            "flag_rates", (seen[:, self.flag_places] == flags[:, 1]).float().mean(0)
        )
        self.layer = nn.LazyLinear(WIDTH)

    def prepare(self, array):
        x = array.flatten(1).index_select(1, self.places).float()
        flags = (x.index_select(1, self.flag_places) == self.flag_values).float() - self.flag_rates
        return torch.cat([((x - self.typical) / self.spread).clamp_(-4, 4), flags], 1)

    def forward(self, x):
        return self.layer(x)


class Agent(nn.Module):
    """`samples` has `[steps, machines, ...]` of random play for each array that is observed."""

    def __init__(self, num_actions, samples):
        super().__init__()
        self.encoders = nn.ModuleList(
            (Picture if is_picture(x[0]) else Numbers)(x) for x in samples
        )
        layers = nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, num_actions + 1)
        self.head = nn.Sequential(nn.LayerNorm(WIDTH), *layers)
        self.head[-1].weight.data *= 0.1
        self.to(samples[0].device)(self.prepare([x[0] for x in samples]))  # sizes the lazy layers
        self.to(memory_format=torch.channels_last)  # in which the host convolves far faster

    def prepare(self, arrays):
        """What `forward` takes, and no longer the live arrays, so that the steps need not copy."""
        return [encoder.prepare(x) for encoder, x in zip(self.encoders, arrays, strict=True)]

    def forward(self, seen):
        outputs = self.head(sum(encode(x) for encode, x in zip(self.encoders, seen, strict=True)))
        policy = torch.distributions.Categorical(logits=outputs[:, 1:], validate_args=False)
        return policy, outputs[:, 0]


def is_picture(array):
    return (
        array.ndim > 2
        and min(array.shape[-3:-1] if array.shape[-1] == 3 else array.shape[-2:]) >= 32
    )


def observe(env):
    """Its pictures, and its other arrays as one."""
    arrays = env.observation.values() if isinstance(env.observation, dict) else [env.observation]
    arrays = [torch.from_dlpack(array) for array in arrays]
    numbers = [x.flatten(1) for x in arrays if not is_picture(x)]
    return [*filter(is_picture, arrays), *([torch.cat(numbers, 1)] if numbers else [])]


def joined(rows, join=torch.cat):
    return [join(arrays) for arrays in zip(*rows, strict=True)]


@torch.no_grad()
def evaluate(env, choose):
    """One whole episode on each machine. Returns their mean return, and its standard error."""
    env.reset(seed=UNSEEN_SEED)
    for step in range(LONGEST_EVALUATION):
        info = env.step(choose(step))[-1]
        if gbxcule.to_numpy(env.ended).all():
            break
    returns = gbxcule.to_numpy(info["episode_return"]).astype(float)
    return round(returns.mean(), 2), round(returns.std() / len(returns) ** 0.5, 2)


def random_play(env):
    """Its evaluation, and samples of what it sees."""
    samples, device = [], observe(env)[0].device

    def choose(step):
        if step in range(0, 256, 8):
            samples.append([x.clone() for x in observe(env)])
        return torch.randint(env.num_actions, (env.num_envs,), device=device)

    return evaluate(env, choose), joined([*samples, observe(env)], torch.stack)


@torch.no_grad()
def play(env, agent, episodes):
    """Adds the return and the number of the episodes that end to `episodes`."""
    observations, steps = [], []
    for _ in range(HORIZON):
        observations.append(agent.prepare(observe(env)))
        policy, value = agent(observations[-1])
        action = policy.sample()
        _, *results, info = env.step(action)
        reward, terminated, truncated = map(torch.from_dlpack, results)
        ended = terminated | truncated
        episodes[0] += (torch.from_dlpack(info["episode_return"]) * ended).sum()
        episodes[1] += ended.sum()
        squashed = reward.sign() * reward.abs().log1p() / 10  # so that any game's scale will do
        steps.append((action, policy.log_prob(action), value, squashed, ended))

    rollout, advantage, next_value = [], 0, agent(agent.prepare(observe(env)))[1]
    for action, log_prob, value, reward, ended in reversed(steps):
        surprise = reward + DISCOUNT * next_value * ~ended - value
        advantage = surprise + DISCOUNT * TRACE_DECAY * advantage * ~ended
        rollout.append((action, log_prob, advantage, advantage + value))
        next_value = value
    return joined(reversed(rollout)) + joined(observations)


def learn(agent, optimizer, rollout):
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(rollout[0])).tensor_split(MINIBATCHES):
            action, old_log_prob, advantage, target, *seen = (column[rows] for column in rollout)
            advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
            policy, value = agent(seen)
            ratio = (policy.log_prob(action) - old_log_prob).exp()
            gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
            miss = nn.functional.smooth_l1_loss(value, target)
            optimizer.zero_grad()
            (miss - gain.mean() - ENTROPY_BONUS * policy.entropy().mean()).backward()
            nn.utils.clip_grad_norm_(agent.parameters(), 0.5)
            optimizer.step()


class Training:
    def __init__(self, env, agent):
        self.env, self.agent, self.steps, self.curve = env, agent, 0, []
        self.optimizer = torch.optim.Adam(agent.parameters(), LEARNING_RATE, fused=True)
        self.episodes = torch.zeros(2, device=next(agent.parameters()).device)

    def rounds(self, all_envs, all_steps):
        """After each round of play and learning, yields the curve's new point or None."""
        is_shared = dist.is_initialized()
        learner = nn.parallel.DistributedDataParallel(self.agent) if is_shared else self.agent
        while self.steps + HORIZON * all_envs <= all_steps:
            self.optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - self.steps / all_steps)
            learn(learner, self.optimizer, play(self.env, self.agent, self.episodes))
            self.steps += HORIZON * all_envs
            totals, point = self.episodes.clone(), None
            if is_shared:
                dist.all_reduce(totals)
            if totals[1] >= EPISODES_PER_REPORT:
                mean, count = round(float(totals[0] / totals[1]), 2), int(totals[1])
                self.curve.append(point := {"steps": self.steps, "return": mean, "ended": count})
                self.episodes.zero_()
            yield point

    def save(self, path):
        state = {name: getattr(self, name) for name in ("steps", "curve", "episodes")}
        state |= {"agent": self.agent.state_dict(), "optimizer": self.optimizer.state_dict()}
        state |= {"machines": bytes(self.env.batch.snapshot()), "chance": torch.get_rng_state()}
        torch.save(state, draft := path.with_suffix(".draft"))
        draft.replace(path)

    def resume(self, path):
        """A single rank on the host goes on exactly. Of several, all but the first begin anew."""
        state = torch.load(path, "cpu")
        self.steps, self.curve = state["steps"], state["curve"]
        self.agent.load_state_dict(state["agent"])
        self.optimizer.load_state_dict(state["optimizer"])
        machines = gbxcule.Snapshot.load(state["machines"])
        if current_rank().index == 0 and len(machines) == self.env.num_envs:
            self.env.batch.restore(machines)
            self.episodes.copy_(state["episodes"])
            torch.set_rng_state(state["chance"])


def plot(path, title, curve, baseline):
    from matplotlib.figure import Figure

    axes = Figure(figsize=(6, 3.5), layout="constrained").subplots()
    axes.plot([x["steps"] for x in curve], [x["return"] for x in curve], label="PPO")
    axes.axhline(baseline, color="grey", linestyle="--", label="Random play")
    axes.set(title=title, xlabel="Steps", ylabel="Return")
    axes.legend()
    axes.figure.savefig(path)


def parse_options():
    parser = argparse.ArgumentParser(description="Train, evaluate and film PPO on a task.")
    parser.add_argument("task", nargs="?", default="demo", help="a built-in name, or a file")
    parser.add_argument("--rom", help="in place of the task's")
    parser.add_argument("--observation", type=yaml.safe_load, help="ram, or as in a task file")
    parser.add_argument("--envs", type=int, default=64, help="machines, over all ranks")
    parser.add_argument("--steps", type=int, default=100_000, help="steps, over all machines")
    parser.add_argument("--episodes", type=int, default=64, help="in an evaluation")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--run", type=Path, help="a folder to resume from, and for the results")
    parser.add_argument("--load", help="weights to start from")
    parser.add_argument("--save", help="a file for the trained weights")
    parser.add_argument("--film", help="a GIF or MP4 of the evaluation's four best episodes")
    return parser.parse_args()


def claim(folder, options):
    """A folder is one run's. Only its length may change."""
    own = {x: getattr(options, x) for x in ("task", "observation", "envs", "episodes", "seed")}
    if (file := folder / "options.json").exists() and json.loads(file.read_text()) != own:
        raise SystemExit(f"{folder} holds a run with {file.read_text()}. Name another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    if not file.exists() and current_rank().index == 0:
        file.with_suffix(".draft").write_text(json.dumps(own))
        file.with_suffix(".draft").replace(file)


def main(options, folder):
    task, rank, started = gbxcule.Task.load(options.task), current_rank(), time.monotonic()
    if options.observation == "ram":
        task = task.replace(observations=ALL_RAM)
    elif options.observation:
        task = task.replace(observation=options.observation)
    if task.observation_spec is None:
        raise SystemExit("The task observes nothing, so give --observation.")
    env = make_env(
        task, options.envs, rom=options.rom, seed=options.seed * options.envs, copy=False
    )
    claim(folder, options)
    gbxcule.watch(env)  # for `gbx-harness play`
    place = {"rom": options.rom, "device": env.device}
    judge = gbxcule.VecEnv(task, options.episodes, autoreset="disabled", copy=False, **place)
    if env.device != "cpu":
        torch.cuda.set_device(env.device)
    if rank.count > 1:
        dist.init_process_group("gloo" if env.device == "cpu" else "nccl")

    def report(line):
        line = line | {"random": baseline, "seconds": round(time.monotonic() - started)}
        tqdm.write(json.dumps(line))
        print(end="", flush=True)
        return line

    torch.manual_seed(options.seed * rank.count + rank.index)
    (baseline, baseline_error), samples = random_play(judge)
    agent = Agent(env.num_actions, samples)
    training, checkpoint, saved_at = Training(env, agent), folder / "checkpoint.pt", started
    if checkpoint.exists():
        training.resume(checkpoint)
    elif options.load:
        agent.load_state_dict(torch.load(options.load, env.device))
    is_quiet = rank.index > 0 or None  # which is so too where nobody is looking
    with tqdm(total=options.steps, initial=training.steps, unit="step", disable=is_quiet) as bar:
        for point in training.rounds(options.envs, options.steps):
            bar.update(HORIZON * options.envs)
            if rank.index == 0 and point:
                report(point)
            if rank.index == 0 and time.monotonic() > saved_at + SECONDS_PER_CHECKPOINT:
                training.save(checkpoint)
                saved_at = time.monotonic()
    if rank.count > 1:
        dist.destroy_process_group()
    if rank.index > 0:
        return

    training.save(checkpoint)
    if options.save:
        torch.save(agent.state_dict(), options.save)
    torch.manual_seed(options.seed)
    best = folder / "best.gbxrec"
    with gbxcule.Recorder(judge, best, best=4, unfinished=True, existing="replace"):
        achieved, error = evaluate(
            judge, lambda _: agent(agent.prepare(observe(judge)))[0].sample()
        )
    errors = {"return_error": error, "random_error": baseline_error}
    line = report(
        {"steps": training.steps, "episodes": options.episodes, "return": achieved} | errors
    )
    (folder / "result.json").write_text(json.dumps(line | {"curve": training.curve}))
    if options.run:
        plot(folder / "curve.png", task.name, training.curve, baseline)
    if options.film:
        gbxcule.Recording.load(best, options.rom, task).save_video(options.film, columns=4)


if __name__ == "__main__":
    try:
        with tempfile.TemporaryDirectory() as scratch:
            main(options := parse_options(), options.run or Path(scratch))
    except gbxcule.GbxError as error:
        raise SystemExit(error) from None
