import json
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from files.samples import DATA, busy_rom, differences, load, resealed
from gbx_common.atomic import write_atomically
from gbx_common.errors import GbxError
from gbxcule import Batch, Snapshot
from gbxcule.files.snapshot_file import FORMAT_VERSION, Header, encode_snapshot, read_snapshot

SAMPLE = DATA / "version-1.gbxsnap"


def handmade(fields, payload, version=1, **more):
    header = {"rom_sha256": "0" * 64, "abi_version": 1, "fields": fields, **more}
    header = json.dumps(header).encode()
    prefix = b"GBXSNAP\n" + struct.pack("<II", version, len(header))
    return resealed(prefix + header + zlib.compress(payload) + bytes(32))


def field(name="a", kind="|u1", shape=(1,)):
    return {"name": name, "type": kind, "shape": shape}


def test_arrays_come_back_by_name(tmp_path):
    states = {
        "cycles": np.array([1 << 62, 3], ">u8"),
        "halted": np.array([True, False]),
        "wram": np.arange(12, dtype=np.uint8).reshape(6, 2).T,
        "attached/é": np.full((2, 3, 1), 0.1),
        "attached/empty": np.zeros((2, 0), np.int32),
    }
    write_atomically(
        tmp_path / "a.gbxsnap", encode_snapshot(Header("ab" * 32, 7, "cgb", '{"é": 1}'), states)
    )
    header, (read,) = read_snapshot(tmp_path / "a.gbxsnap")
    assert header == ("ab" * 32, 7, "cgb", '{"é": 1}')
    assert not differences(read, states)


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_file_of_each_version_still_plays(version):
    path = DATA / f"version-{version}.gbxsnap"
    assert Snapshot.load(path).rom_sha256 == load(busy_rom()).sha256
    with Batch(busy_rom(), target="cpu") as batch:
        batch.restore(Snapshot.load(path))
        frames = int(batch.read(0xC000)[0, 0])
        batch.step(0, frames=10)
        assert frames > 0
        assert batch.read(0xC000)[0, 0] == frames + 10


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(0), st.integers(1, 255))
def test_any_changed_byte_or_cut_is_noticed(position, change):
    data = bytearray(SAMPLE.read_bytes())
    position %= len(data)
    with pytest.raises(GbxError, match="damaged"):
        read_snapshot(data[:position])
    data[position] ^= change
    with pytest.raises(GbxError, match="damaged"):
        read_snapshot(data)


def test_the_layout_is_as_documented():
    states = Snapshot.load(handmade([field(kind="<u2", shape=[2])], b"\1\0\0\1")).states()
    assert states["a"].tolist() == [1, 256]


def test_a_description_moves_from_a_name_to_the_header(tmp_path):
    label = field('attached/task.contents {"slots":{}}', shape=(1, 0))
    Snapshot.load(handmade([field(), label], b"\7")).save(tmp_path / "again")
    header, (states,) = read_snapshot(tmp_path / "again")
    assert header.description == '{"slots":{}}' and list(states) == ["a"]
    assert b"task.contents" not in (tmp_path / "again").read_bytes()


REFUSALS = [
    ("upgrade gbxcule", handmade([field()], b"\0", FORMAT_VERSION + 1)),
    ("description", handmade([field()], b"\0", 2, description={})),
    ("field type", handmade([field(kind="|O")], bytes(8))),
    ("field shape", handmade([field(shape=[-1])], b"")),
    ("field names", handmade([field(), field()], bytes(2))),
    ("number of machines", handmade([field(), field("b", shape=[2])], bytes(3))),
    ("field sizes", handmade([field(shape=[1 << 30, 1 << 30])], b"\0")),
    ("field sizes", handmade([field()], bytes(1 << 20))),
]


@pytest.mark.parametrize(("message", "data"), REFUSALS, ids=[case[0] for case in REFUSALS])
def test_a_right_checksum_is_not_enough(message, data):
    with pytest.raises(GbxError, match=message):
        read_snapshot(data)


def many_machines(path, count, bytes_each):
    states = {"attached/x": np.zeros((count, bytes_each), np.uint8)}
    write_atomically(path, encode_snapshot(Header("0" * 64, 1), states))


def test_machines_that_take_no_room_in_a_file_are_refused(tmp_path):
    many_machines(tmp_path / "many", 2**31 - 1, 0)
    with pytest.raises(GbxError, match="field sizes"):
        read_snapshot(tmp_path / "many")


@pytest.mark.skipif(sys.platform != "linux", reason="caps a process's memory")
def test_a_small_file_of_many_machines_is_explained_under_a_cap_on_memory(tmp_path):
    many_machines(tmp_path / "many", 30_000_000, 1)
    script = """if True:
        import resource
        from gbxcule import GbxError, Snapshot

        many = Snapshot.load("many")
        size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (size + (10 << 20),) * 2)
        for call in "many[:]", "many[:] = many", "many.concatenate([many])", "many.load('many')":
            try:
                exec(call)
            except GbxError as error:
                print(error)
    """
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout.count(b"no room") == 4, done.stderr
