"""PPO on any task. It prints a line of JSON as it learns, and at last its evaluation.

python ppo.py tobu --save tobu.pt
python ppo.py tobu --load tobu.pt --steps 0 --film tobu.gif
torchrun --nproc-per-node 2 ppo.py
"""

import argparse
import json
import time

import numpy as np
import torch
import torch.distributed as dist
import yaml
from torch import nn

import gbxcule
from gbxcule.distributed import current_rank, make_env

HORIZON, EPOCHS, MINIBATCHES, WIDTH = 16, 2, 4, 128
DISCOUNT, TRACE_DECAY, CLIP, ENTROPY_BONUS, LEARNING_RATE = 0.95, 0.8, 0.2, 0.01, 1e-3
EPISODES_PER_REPORT, LONGEST_EVALUATION, LONGEST_FILM = 16, 20_000, 1000
UNSEEN_SEED = 1 << 40


class Encoder(nn.Module):
    """One array, seen as its difference from random play's, so that what moves stands out."""

    def __init__(self, sample):
        super().__init__()
        self.is_colour = sample.ndim == 4 and sample.shape[-1] == 3
        self.is_picture = self.is_colour or (sample.ndim > 2 and min(sample.shape[-2:]) >= 32)
        self.register_buffer("typical", sample.float().mean(0))
        spread = sample.float().std(0) + 1
        self.register_buffer("spread", torch.full_like(spread, 32) if self.is_picture else spread)
        self.layers = nn.Sequential(nn.Flatten(), nn.LazyLinear(WIDTH), nn.ReLU())
        if self.is_picture:
            convolutions = nn.LazyConv2d(16, 8, 4), nn.ReLU(), nn.Conv2d(16, 16, 3, 2), nn.ReLU()
            self.layers = nn.Sequential(*convolutions, *self.layers)

    def forward(self, array):
        x = ((array.float() - self.typical) / self.spread).clamp_(-8, 8)
        x = x.movedim(-1, 1) if self.is_colour else x
        return self.layers(x.reshape(len(x), -1, *x.shape[-2:]) if self.is_picture else x)


class Agent(nn.Module):
    def __init__(self, num_actions, samples):
        super().__init__()
        self.encoders = nn.ModuleList(map(Encoder, samples))
        self.head = nn.Sequential(
            nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.LazyLinear(num_actions + 1)
        )
        self.to(samples[0].device)(samples)  # which gives the lazy layers their sizes

    def forward(self, seen):
        outputs = self.head(sum(encode(x) for encode, x in zip(self.encoders, seen, strict=True)))
        return torch.distributions.Categorical(logits=outputs[:, 1:]), outputs[:, 0]


def observe(env):
    """Copies of the live arrays. Nothing else of a step is kept, so the steps need not copy."""
    arrays = env.observation.values() if isinstance(env.observation, dict) else [env.observation]
    return [torch.from_dlpack(array).clone() for array in arrays]


def joined(observations):
    return [torch.cat(arrays) for arrays in zip(*observations, strict=True)]


@torch.no_grad()
def evaluate(env, choose, film=None):
    """One whole episode on each machine. Returns their mean return, and its standard error."""
    env.reset(seed=UNSEEN_SEED)
    pictures = []
    for _ in range(LONGEST_EVALUATION):
        info = env.step(choose(observe(env)))[-1]
        ended = gbxcule.to_numpy(env.ended)
        if film and len(pictures) < LONGEST_FILM and not (pictures and ended[:4].all()):
            pictures.append(np.hstack(gbxcule.to_numpy(env.render())[:4]))
        if ended.all():
            break
    if film:
        from PIL import Image

        first, *rest = map(Image.fromarray, pictures)
        milliseconds = max(20, env.task.settings.frames * 1000 // 60)
        first.save(film, save_all=True, append_images=rest, duration=milliseconds, loop=0)
    returns = gbxcule.to_numpy(info["episode_return"]).astype(float)
    return round(returns.mean(), 2), round(returns.std() / len(returns) ** 0.5, 2)


def random_play(env):
    """Its evaluation, and a sample of what it sees."""
    samples, steps = [], iter(range(LONGEST_EVALUATION))

    def choose(seen):
        if next(steps) in range(0, 256, 16):
            samples.append(seen)
        return torch.randint(env.num_actions, (env.num_envs,), device=seen[0].device)

    return evaluate(env, choose), joined([*samples, observe(env)])


@torch.no_grad()
def play(env, agent, episodes):
    """Adds the return and the number of the episodes that end to `episodes`."""
    observations, steps = [], []
    for _ in range(HORIZON):
        observations.append(observe(env))
        policy, value = agent(observations[-1])
        action = policy.sample()
        _, *results, info = env.step(action)
        reward, terminated, truncated = map(torch.from_dlpack, results)
        ended = terminated | truncated
        episodes[0] += (torch.from_dlpack(info["episode_return"]) * ended).sum()
        episodes[1] += ended.sum()
        squashed = reward.sign() * reward.abs().log1p()  # so that any game's scale will do
        steps.append((action, policy.log_prob(action), value, squashed, ended))

    rollout, advantage, next_value = [], 0, agent(observe(env))[1]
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


def train(env, agent, all_envs, all_steps, report):
    is_shared = dist.is_initialized()
    learner = nn.parallel.DistributedDataParallel(agent) if is_shared else agent
    optimizer = torch.optim.Adam(agent.parameters(), LEARNING_RATE)
    episodes = torch.zeros(2, device=next(agent.parameters()).device)
    for steps in range(HORIZON * all_envs, all_steps + 1, HORIZON * all_envs):
        learn(learner, optimizer, play(env, agent, episodes))
        totals = episodes.clone()
        if is_shared:
            dist.all_reduce(totals)
        if totals[1] >= EPISODES_PER_REPORT:
            report({"steps": steps, "return": round(float(totals[0] / totals[1]), 2)})
            episodes.zero_()


def main():
    parser = argparse.ArgumentParser(description="Train, evaluate and film PPO on a task.")
    parser.add_argument("task", nargs="?", default="demo", help="a built-in name, or a file")
    parser.add_argument("--rom", help="in place of the task's")
    parser.add_argument("--observation", type=yaml.safe_load, help="in place of the task's")
    parser.add_argument("--envs", type=int, default=64, help="machines, over all ranks")
    parser.add_argument("--steps", type=int, default=100_000, help="steps, over all machines")
    parser.add_argument("--episodes", type=int, default=64, help="in an evaluation")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--load", help="weights to start from")
    parser.add_argument("--save", help="a file for the trained weights")
    parser.add_argument("--film", help="a GIF of four of the evaluation's episodes")
    options = parser.parse_args()

    task, rank, started = gbxcule.Task.load(options.task), current_rank(), time.monotonic()
    task = task.replace(observation=options.observation) if options.observation else task
    env = make_env(
        task, options.envs, rom=options.rom, seed=options.seed * options.envs, copy=False
    )
    if env.observation is None:
        parser.error("the task observes nothing, so give --observation")
    gbxcule.watch(env)  # for `gbx-harness play`
    place = {"rom": options.rom, "device": env.device, "render": bool(options.film)}
    judge = gbxcule.VecEnv(task, options.episodes, autoreset="disabled", copy=False, **place)
    if env.device != "cpu":
        torch.cuda.set_device(env.device)
    if rank.count > 1:
        dist.init_process_group("gloo" if env.device == "cpu" else "nccl")

    def report(line):
        if rank.index == 0:
            seconds = round(time.monotonic() - started)
            print(json.dumps(line | {"random": baseline, "seconds": seconds}), flush=True)

    torch.manual_seed(options.seed * rank.count + rank.index)
    (baseline, baseline_error), samples = random_play(judge)
    agent = Agent(env.num_actions, samples)
    if options.load:
        agent.load_state_dict(torch.load(options.load, env.device))
    train(env, agent, options.envs, options.steps, report)
    if rank.count > 1:
        dist.destroy_process_group()
    if rank.index == 0:
        if options.save:
            torch.save(agent.state_dict(), options.save)
        torch.manual_seed(options.seed)
        achieved, error = evaluate(judge, lambda seen: agent(seen)[0].sample(), options.film)
        errors = {"return_error": error, "random_error": baseline_error}
        report({"steps": options.steps, "episodes": options.episodes, "return": achieved} | errors)


if __name__ == "__main__":
    try:
        main()
    except gbxcule.GbxError as error:
        raise SystemExit(error) from None
