"""Share one population of machines among the processes that `torchrun` starts."""

import os
from dataclasses import astuple, dataclass
from typing import Any

from gbx_common.errors import GbxError
from gbxcule.playing.vec_env import TaskSource, VecEnv, refuse_keywords
from gbxcule.scalars import integer
from gbxcule.system.host import usable_cores


@dataclass(frozen=True)
class Rank:
    """This process's place among all of them, and among those on its host."""

    index: int = 0
    count: int = 1
    local_index: int = 0
    local_count: int = 1

    def machines(self, total_envs: int) -> range:
        """The global indices of this rank's machines. Shares differ by one at most."""
        name = f"total_envs, of which each of {self.count} ranks needs a machine,"
        total_envs = integer(total_envs, name, self.count, 1 << 62)
        first, end = (total_envs * rank // self.count for rank in (self.index, self.index + 1))
        return range(first, end)


def current_rank() -> Rank:
    """From torchrun's environment variables. Without them, this is the only rank."""
    names = ("RANK", "WORLD_SIZE", "LOCAL_RANK", "LOCAL_WORLD_SIZE")
    texts = [
        os.environ.get(name, str(alone)) for name, alone in zip(names, astuple(Rank()), strict=True)
    ]
    if all(text.strip().isdecimal() for text in texts):
        rank = Rank(*map(int, texts))
        if rank.index < rank.count and rank.local_count > 0:
            return rank
    found = ", ".join(f"{name}={text}" for name, text in zip(names, texts, strict=True))
    raise GbxError(f"{found} is no valid rank. Start with torchrun, or unset these variables.")


def make_env(task: TaskSource, total_envs: int, **settings: Any) -> VecEnv:
    """This rank's slice of `total_envs` machines, on its own GPU or on its share of the cores."""
    refuse_keywords(settings, dict.fromkeys(("num_envs", "first_index"), "`total_envs` decides it"))
    rank = current_rank()
    machines = rank.machines(total_envs)
    if (device := settings.get("device", "auto")) in ("auto", "cuda"):
        settings["device"] = f"{device}:{rank.local_index}"
    settings.setdefault("threads", max(1, usable_cores() // rank.local_count))
    return VecEnv(task, len(machines), first_index=machines.start, **settings)
