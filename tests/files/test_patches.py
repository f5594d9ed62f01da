"""Patches are made here by the formats' rules, and must give back what they were made from."""

import copy
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gbxcule import Batch, GbxError, Task, VecEnv
from gbxcule.builds import Build
from gbxcule.files.patches import apply_patches

LIMIT = 1 << 16


def number(value):
    more, low = divmod(value, 0x80)
    return bytes([low]) + number(more - 1) if more else bytes([0x80 | low])


def summed(kind, source, target, body):
    data = kind + number(len(source)) + number(len(target)) + body
    data += b"".join(zlib.crc32(each).to_bytes(4, "little") for each in (source, target))
    return data + zlib.crc32(data).to_bytes(4, "little")


def changes(source, target):
    return [at for at in range(len(target)) if source[at : at + 1] != target[at : at + 1]]


def ips(source, target):
    records = (at.to_bytes(3) + b"\0\1" + target[at : at + 1] for at in changes(source, target))
    cut = len(target).to_bytes(3) if len(target) < len(source) else b""
    return b"PATCH" + b"".join(records) + b"EOF" + cut


def ups(source, target):
    size, body, skipped, is_in_run = max(len(source), len(target)), b"", 0, False
    for old, new in zip(source.ljust(size + 1, b"\0"), target.ljust(size + 1, b"\0"), strict=True):
        if old != new or is_in_run:
            body += (b"" if is_in_run else number(skipped)) + bytes([old ^ new])
            skipped, is_in_run = 0, old != new
        else:
            skipped += 1
    return summed(b"UPS1", source, target, body)


def bps(source, target):
    new = set(changes(source, target))
    body = (
        number(1) + target[at : at + 1] if at in new else number(0) for at in range(len(target))
    )
    return summed(b"BPS1", source, target, number(2) + b"hi" + b"".join(body))


@pytest.mark.parametrize("make", [ips, ups, bps])
@given(st.binary(max_size=300), st.binary(max_size=300), st.binary(max_size=300))
def test_a_patch_gives_its_target(make, shared, old, new):
    assert apply_patches(shared + old, make(shared + old, shared + new), LIMIT) == shared + new


def test_runs_and_copies():
    assert apply_patches(b"abcd", b"PATCH\0\0\6\0\0\0\3xEOF", LIMIT) == b"abcd\0\0xxx"
    forth, back = number(3 << 2 | 2) + number(4 << 1), number(1 << 2 | 2) + number(8 << 1 | 1)
    overlapping = number(4 << 2 | 3) + number(4 << 1)
    patch = summed(b"BPS1", b"abcdefgh", b"efghabababa", number(0) + forth + back + overlapping)
    assert apply_patches(b"abcdefgh", patch, LIMIT) == b"efghabababa"
    assert number(128) == b"\x00\x80" and number(16512) == b"\x00\x00\x80"


@pytest.mark.parametrize("make", [ups, bps])
def test_sums_are_checked(make):
    patch = make(b"source", b"target")
    for rom, data, cause in [
        (b"sourcE", patch, "Give that ROM"),
        (b"target", patch, "has it already"),
        (b"source", patch[:8] + b"?" + patch[9:], "damaged"),
        (b"source", summed(patch[:4], b"source", b"tarGet", patch[6:-12]), "does not give"),
        (b"source", b"source", "no IPS, BPS or UPS"),
    ]:
        with pytest.raises(GbxError, match=cause):
            apply_patches(rom, data, LIMIT)


@given(st.sampled_from([b"UPS1", b"BPS1", b"PATCH"]), st.binary(max_size=30))
def test_nonsense_is_refused_or_gives_what_it_promises(kind, body):
    data = kind + body if kind == b"PATCH" else summed(kind, b"source", b"sourced", body)
    try:
        assert apply_patches(b"source", data, LIMIT) == b"sourced" or kind == b"PATCH"
    except GbxError as error:
        assert str(error).startswith("The patch ")


def test_a_batch_and_a_task_take_patches_in_order(tmp_path):
    rom = Build.open().demo_rom
    first, second = rom[:-1] + b"\1", rom[:-2] + b"\2\1"
    (tmp_path / "a.ips").write_bytes(ips(rom, first))
    (tmp_path / "b.ups").write_bytes(ups(first, second))
    with Batch(rom, target="cpu", patch=tmp_path / "a.ips") as batch:
        assert batch.cartridge.data == first
    with Batch(rom, target="cpu") as batch:
        text = f"rom: builtin:demo\nsha256: '{batch.cartridge.sha256}'\npatch: [a.ips, b.ups]"
    with VecEnv(Task.parse(text, tmp_path / "task.yaml"), target="cpu") as env:
        env.reset()
        (tmp_path / "a.ips").unlink()
        assert copy.deepcopy(env).batch.peek(0, [0x7FFE, 0x7FFF]) == [2, 1]
