"""Cores and memory as a job's control groups allow them, on made-up trees."""

import pytest

from gbxcule.system import cgroups, host

MIB = 1 << 20
VERSION_2 = "30 20 0:26 / {top} rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate"
VERSION_1 = """
31 20 0:27 /docker/abc {top}/cpu,cpuacct ro - cgroup cgroup rw,cpu,cpuacct
32 20 0:28 /docker/abc {top}/memory ro - cgroup cgroup rw,memory
33 20 0:29 /docker/abc {top}/cpuset ro - cgroup cgroup rw,cpuset
34 20 0:28 /another/job {top}/other ro - cgroup cgroup rw,memory
"""


@pytest.fixture
def tree(tmp_path, monkeypatch):
    monkeypatch.setattr(cgroups, "PROC", tmp_path)
    monkeypatch.setattr(host, "allowed_cores", lambda: list(range(64)))

    def write(groups, mounts, files):
        top = tmp_path / "c groups"
        (tmp_path / "cgroup").write_text(groups)
        (tmp_path / "mountinfo").write_text(mounts.format(top=str(top).replace(" ", r"\040")))
        for name, content in files.items():
            (top / name).parent.mkdir(parents=True, exist_ok=True)
            (top / name).write_text(f"{content}\n")

    return write


def test_a_slurm_step_is_bound_by_its_job(tree):
    files = {
        "slurm/cpu.max": "max 100000",
        "slurm/job/cpu.max": "250000 100000",
        "slurm/job/memory.max": 100 * MIB,
        "slurm/job/memory.current": 90 * MIB,
        "slurm/job/memory.stat": f"anon 7\nactive_file {5 * MIB}\ninactive_file {15 * MIB}",
        "slurm/job/step/cpu.max": "800000 100000",
        "slurm/job/step/memory.max": "max",
        "slurm/other/cpu.max": "100000 100000",
        "slurm/other/memory.max": 1,
    }
    tree("0::/slurm/job/step\n", VERSION_2, files)
    assert (host.usable_cores(), host.free_host_memory()) == (3, 30 * MIB)


def test_a_container_of_version_1_sees_its_own_group_at_the_top(tree):
    files = {
        "cpu,cpuacct/cpu.cfs_quota_us": 50000,
        "cpu,cpuacct/cpu.cfs_period_us": 100000,
        "cpu,cpuacct/inner/cpu.cfs_quota_us": -1,
        "cpu,cpuacct/inner/cpu.cfs_period_us": 100000,
        "memory/memory.limit_in_bytes": 64 * MIB,
        "memory/memory.usage_in_bytes": 24 * MIB,
        "memory/memory.stat": f"inactive_file {MIB}\ntotal_inactive_file {4 * MIB}",
        "other/memory.limit_in_bytes": 1,
    }
    tree("4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc/inner\n0::/\n", VERSION_1, files)
    assert (host.usable_cores(), host.free_host_memory()) == (1, 44 * MIB)


def test_a_group_over_its_soft_limit_has_no_room(tree):
    tree("0::/\n", VERSION_2, {"memory.high": MIB, "memory.current": 2 * MIB})
    assert host.free_host_memory() == 0


def test_with_no_groups_every_allowed_core_counts(tree):
    assert host.usable_cores() == 64 and host.free_host_memory() > MIB


def test_a_cap_on_address_space_counts(tree, tmp_path):
    (tmp_path / "limits").write_text(
        f"Max data size      unlimited  unlimited  bytes\nMax address space  {9 * MIB}  unlimited\n"
    )
    (tmp_path / "status").write_text("VmSize:\t  2048 kB\nVmData:\t  1024 kB\n")
    assert host.free_host_memory() == 7 * MIB
