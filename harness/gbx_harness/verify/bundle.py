"""The summary of a mismatch, and the folder that lets someone else reproduce it."""

import json
import os
import re
import shlex
import shutil
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gbx_common.errors import GbxError
from gbx_harness import oracle, system
from gbx_harness.actions import ActionLog
from gbx_harness.verify.narrow import Narrowing
from gbx_harness.verify.observation import Difference, with_hashes
from gbx_harness.verify.plan import Mismatch

BUNDLE_VERSION = 1
_DRAFT, _STALE_SECONDS = ".bundle-draft-", 3600
_SUMMARY_FIELDS = 8
_GREYS = np.array([[grey] * 3 for grey in (0xFF, 0xAA, 0x55, 0x00)], np.uint8)
_RED = (0xFF, 0, 0)


def summary(mismatch: Mismatch, narrowing: Narrowing | None) -> str:
    when = f"step {mismatch.step}" if mismatch.step else "the intro"
    lines = [
        f"MISMATCH: {mismatch.plan.subject.name} on {mismatch.target.label}, "
        f"machine {mismatch.machine}, {when} (frame {mismatch.frame})",
        *_indented(mismatch.differences),
    ]
    if narrowing and narrowing.frame:
        lines += [f"First differing frame: {narrowing.frame}", *_indented(narrowing.differences)]
    if narrowing and narrowing.culprit:
        lines += [f"Instruction: {narrowing.culprit}", *_indented(narrowing.culprit.differences)]
    if narrowing and narrowing.note:
        lines.append(narrowing.note)
    return "\n".join(lines)


def _indented(differences: list[Difference]) -> list[str]:
    lines = [f"  {difference}" for difference in differences[:_SUMMARY_FIELDS]]
    if others := differences[_SUMMARY_FIELDS:]:
        lines.append("  and " + ", ".join(difference.field for difference in others))
    return lines


def write_bundle(
    output_dir: Path, mismatch: Mismatch, narrowing: Narrowing | None, command: Sequence[str]
) -> Path:
    """The bundle appears whole or not at all. `command` lacks the ROM and the target."""
    parent = output_dir / "mismatch"
    try:
        parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned_drafts(parent)
        with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=parent) as scratch:
            draft = Path(scratch, "bundle")
            draft.mkdir()
            _fill(draft, mismatch, narrowing)
            _write_script(draft / "repro.sh", mismatch, command)
            return _publish(draft, parent, mismatch)
    except (OSError, GbxError) as error:
        cause = getattr(error.__cause__ or error, "strerror", None) or error
        raise GbxError(
            f"No bundle could be written in {parent}: {cause}. "
            "Give --output-dir a writable folder with room."
        ) from None


def _fill(folder: Path, mismatch: Mismatch, narrowing: Narrowing | None) -> None:
    """Everything but the ROM, which may not be ours to pass on."""
    documents = {
        "metadata": _metadata(mismatch, narrowing),
        "ref_state": with_hashes(mismatch.ref),
        "dut_state": with_hashes(mismatch.dut),
        "diff": _by_field(mismatch.differences),
    }
    for name, document in documents.items():
        (folder / f"{name}.json").write_text(json.dumps(document, indent=2) + "\n", "utf-8")
    _write_actions(folder / "actions.json", mismatch)
    _write_screens(folder, mismatch)
    if narrowing is not None:
        tail = narrowing.tail or ["No instruction was traced."]
        heading = "# Our last instructions, each with the cycle count and registers before it."
        (folder / "trace_tail.txt").write_text("\n".join([heading, *tail, ""]), "utf-8")


def _remove_abandoned_drafts(parent: Path) -> None:
    """Those of killed processes. A living one takes a second over its own."""
    for draft in parent.glob(f"{_DRAFT}*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                shutil.rmtree(draft)


def _by_field(differences: list[Difference]) -> dict[str, object]:
    return {
        found.field: {"ref": found.ref, "dut": found.dut}
        | ({"count": found.count, "first": found.places} if found.places else {})
        for found in differences
    }


def _publish(draft: Path, parent: Path, mismatch: Mismatch) -> Path:
    label = re.sub(r"[^\w.-]+", "-", f"{mismatch.plan.subject.name[:48]}_{mismatch.target}")
    stamp = system.timestamp()
    folders = (parent / f"{stamp}{f'-{n}' if n else ''}_{label}" for n in count())
    while True:
        try:
            return draft.rename(folder := next(folders))
        except OSError:
            if not folder.exists():
                raise


def _metadata(mismatch: Mismatch, narrowing: Narrowing | None) -> dict[str, object]:
    plan, target = mismatch.plan, mismatch.target
    culprit = narrowing.culprit if narrowing else None
    return {
        "version": BUNDLE_VERSION,
        "rom_path": plan.subject.origin,
        "rom_sha256": plan.subject.cartridge.sha256,
        "model": plan.build.layout.model,
        "ref_backend": "pyboy_single",
        "ref_device": "cpu",
        "dut_backend": target.name,
        "dut_device": target.device,
        "options": target.options,
        "num_envs": plan.num_envs,
        "compared_machines": plan.machines,
        "stage": "emulate_only",
        "steps": plan.beats[-1].step,
        "warmup_frames": sum(beat.move.frames for beat in plan.beats if beat.step == 0),
        **plan.settings,
        "mismatch_step": mismatch.step,
        "mismatch_machine": mismatch.machine,
        "mismatch_frame": mismatch.frame,
        "first_frame": narrowing and narrowing.frame,
        "first_frame_diff": narrowing and _by_field(narrowing.differences),
        "instruction": culprit
        and asdict(culprit) | {"differences": _by_field(culprit.differences)},
        "note": narrowing and narrowing.note,
        "pyboy_version": oracle.VERSION,
        "abi_version": plan.build.layout.version,
        **system.describe().model_dump(),
    }


def _write_actions(path: Path, mismatch: Mismatch) -> None:
    """The failing machine's steps, as a log that `--actions` reads."""
    moves = [beat.move for beat in mismatch.plan.beats if beat.step > 0][: max(mismatch.step, 1)]
    column = np.array([[move.buttons_of(mismatch.machine)] for move in moves], np.uint8)
    ActionLog(column, moves[0].frames, moves[0].hold).save(path)


def _write_screens(folder: Path, mismatch: Mismatch) -> None:
    """Both screens, and ours faded with the differing pixels in red. A trace has only hashes."""
    ref, dut = mismatch.ref.get("screen"), mismatch.dut["screen"]
    if not (isinstance(ref, np.ndarray) and isinstance(dut, np.ndarray)):
        return
    from PIL import Image

    theirs, ours = (screen if screen.ndim == 3 else _GREYS[screen] for screen in (ref, dut))
    marked: NDArray[np.uint8] = ours // 3 + 0xAA
    marked[(theirs != ours).any(axis=-1)] = _RED
    for name, pixels in (("ref", theirs), ("dut", ours), ("diff", marked)):
        Image.fromarray(pixels).save(folder / f"{name}_screen.png")


def _write_script(path: Path, mismatch: Mismatch, command: Sequence[str]) -> None:
    target = mismatch.target
    place = f"--target={target.name}", f"--device={target.device}"
    arguments = *command, *mismatch.plan.subject.arguments, *place
    lines = [
        "#!/bin/sh",
        "# Repeats the mismatch beside this file. Set GBX_PYTHON to use another Python.",
        'here=$(CDPATH= cd -- "$(dirname -- "$0")" && pwd) || exit 2',
        f"python={shlex.quote(sys.executable)}",
        'exec "${GBX_PYTHON:-$python}" -P -m gbx_harness \\',
        *(f"  {shlex.quote(argument)} \\" for argument in arguments),
        '  --output-dir="$here/again" "$@"',
    ]
    path.write_bytes(os.fsencode("\n".join([*lines, ""])))
    path.chmod(0o755)
