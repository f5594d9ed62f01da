"""PPO on the demo game, from pixels.

python ppo.py
torchrun --nproc-per-node 2 ppo.py
"""

import argparse
import json
import time

import torch
import torch.distributed as dist
from torch import nn

from gbxcule.distributed import current_rank, make_env

RANDOM_STEPS, HORIZON, EPOCHS, MINIBATCHES = 500, 16, 2, 4
DISCOUNT, TRACE_DECAY, CLIP, ENTROPY_BONUS, LEARNING_RATE = 0.9, 0.8, 0.2, 0.01, 1e-3
EPISODES_PER_REPORT = 16


class Agent(nn.Module):
    def __init__(self, num_actions, sample):
        super().__init__()
        # Seen as its difference from a typical screen, what moves stands out.
        self.register_buffer("typical", sample.float().mean(0))
        self.layers = nn.Sequential(
            *(nn.Conv2d(1, 16, 8, stride=4), nn.ReLU()),
            *(nn.Conv2d(16, 16, 3, stride=2), nn.ReLU(), nn.Flatten()),
            *(nn.Linear(16 * 8 * 9, 128), nn.ReLU(), nn.Linear(128, num_actions + 1)),
        )

    def forward(self, pixels):
        outputs = self.layers((pixels - self.typical)[:, None] / 32)
        return torch.distributions.Categorical(logits=outputs[:, 1:]), outputs[:, 0]


def mean_return(episodes, at_least):
    """Over all ranks, starting the count anew. None until enough episodes have ended."""
    totals = episodes.clone()
    if dist.is_initialized():
        dist.all_reduce(totals)
    if totals[1] < at_least:
        return None
    episodes.zero_()
    return round(float(totals[0] / totals[1]), 2)


def step(env, actions, episodes):
    """Returns rewards and endings. Adds the return and number of ended episodes to `episodes`."""
    _, reward, terminated, truncated, info = env.step(actions)
    ended = torch.from_dlpack(terminated) | torch.from_dlpack(truncated)
    returns = torch.from_dlpack(info["episode_return"]) * ended
    episodes += torch.stack([returns.sum(), ended.sum()])
    return torch.from_dlpack(reward).clone(), ended


@torch.no_grad()
def play(env, agent, episodes):
    pixels = torch.from_dlpack(env.observation)  # a view: every step overwrites it
    steps = []
    for _ in range(HORIZON):
        seen = pixels.clone()
        policy, value = agent(seen)
        action = policy.sample()
        steps.append((seen, action, policy.log_prob(action), value, *step(env, action, episodes)))

    rollout, advantage, next_value = [], 0, agent(pixels)[1]
    for seen, action, log_prob, value, reward, ended in reversed(steps):
        surprise = reward + DISCOUNT * next_value * ~ended - value
        advantage = surprise + DISCOUNT * TRACE_DECAY * advantage * ~ended
        rollout.append((seen, action, log_prob, advantage, advantage + value))
        next_value = value
    return [torch.cat(column) for column in zip(*rollout, strict=True)]


def learn(agent, optimizer, rollout):
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(rollout[0])).tensor_split(MINIBATCHES):
            seen, action, old_log_prob, advantage, target = (column[rows] for column in rollout)
            advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
            policy, value = agent(seen)
            ratio = (policy.log_prob(action) - old_log_prob).exp()
            gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
            loss = (value - target) ** 2 - gain - ENTROPY_BONUS * policy.entropy()
            optimizer.zero_grad()
            loss.mean().backward()
            nn.utils.clip_grad_norm_(agent.parameters(), 0.5)
            optimizer.step()


def main():
    parser = argparse.ArgumentParser(description="Train PPO on the demo game, from pixels.")
    parser.add_argument("--envs", type=int, default=64, help="machines, over all ranks")
    parser.add_argument("--steps", type=int, default=100_000, help="steps, over all machines")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", help="a file for the trained weights")
    options = parser.parse_args()

    rank = current_rank()
    torch.manual_seed(options.seed * rank.count + rank.index)
    env = make_env("demo", options.envs, seed=options.seed * options.envs)
    pixels = torch.from_dlpack(env.observation)
    if pixels.is_cuda:
        torch.cuda.set_device(pixels.device)
    if rank.count > 1:
        dist.init_process_group("nccl" if pixels.is_cuda else "gloo")
    started = time.monotonic()
    episodes = torch.zeros(2, device=pixels.device)
    for _ in range(RANDOM_STEPS):
        step(env, torch.randint(env.num_actions, (env.num_envs,), device=pixels.device), episodes)
    baseline = mean_return(episodes, 1)

    agent = Agent(env.num_actions, pixels).to(pixels.device)
    learner = nn.parallel.DistributedDataParallel(agent) if rank.count > 1 else agent
    optimizer = torch.optim.Adam(agent.parameters(), LEARNING_RATE)
    for steps in range(HORIZON * options.envs, options.steps + 1, HORIZON * options.envs):
        learn(learner, optimizer, play(env, agent, episodes))
        achieved = mean_return(episodes, EPISODES_PER_REPORT)
        if achieved is not None and rank.index == 0:
            seconds = round(time.monotonic() - started)
            line = {"steps": steps, "seconds": seconds, "return": achieved, "random": baseline}
            print(json.dumps(line), flush=True)

    if options.save and rank.index == 0:
        torch.save(agent.state_dict(), options.save)
    if rank.count > 1:
        dist.destroy_process_group()


if __name__ == "__main__":
    main()
