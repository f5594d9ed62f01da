"""A simulation's counts as figures for each machine-frame, in JSON's types and as text."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from statistics import geometric_mean
from typing import Any

from gbx_harness.sim import sass
from gbx_harness.sim.counts import Counts, Profile, Site
from gbx_harness.sim.device import Counted
from gbx_harness.sim.play import Played

Figures = dict[str, Any]

CAPTION = "PTX warp instructions for each machine-frame: simulated counts, not GPU timings."
GROUPINGS: dict[str, Callable[[Site], str]] = {
    "function": lambda site: site.instruction.source[0].function,
    "inlined": lambda site: site.stack[-1],
    "line": lambda site: "{}:{}".format(*site.instruction.source[-1]),
    "stack": lambda site: " > ".join(site.stack),
    "opcode": lambda site: site.instruction.name.partition(".")[0],
}
# A site belongs to the first part that names a function on its stack, and otherwise to the loop.
PARTS = {
    "unpack": {"launch_show_pictures", "unpack_screen"},
    "drawing": {"draw_due_lines", "finish_picture"},
    "bus": {"read_slowly", "write_slowly", "fetch_slowly"},
    "scheduler": {"finish_slice", "begin_slice", "carry_on", "settle"},
}
_LOOP = "loop"
_COLUMNS = ("issues", "lanes", "sectors", "loads", "stores", "hot90", "hot99", "slowest")
_SASS_OPCODES = 10


def summarise(played: Played, by: Collection[str] = (), sass_arch: str | None = None) -> Figures:
    """Counts are for one machine and frame, except `slowest`: one warp's issues in a frame."""
    stretch = played.stretch
    launches = [launch for step in played.steps for launch in step]
    profile = _together(launches)
    frames, total = stretch.machines * stretch.steps * stretch.frames, profile.total

    def figures(counts: Counts) -> Figures:
        each = {name: count / frames for name, count in counts._asdict().items()}
        shares = {"lanes": counts.mean_lanes, "share": counts.issues / total.issues}
        return each | shares | {"sectors": counts.sectors / frames}

    def grouped(key: Callable[[Site], str]) -> Figures:
        return {name: figures(counts) for name, counts in profile.by(key).items()}

    stepping = max(launches, key=lambda launch: sum(launch.profile.warp_issues))
    by_step = [[each for each in step if each.kernel == stepping.kernel] for step in played.steps]
    # A launch ends when its slowest warp does.
    slowest = max(sum(max(each.profile.warp_issues) for each in step) for step in by_step)
    result = figures(total) | {
        "hot90": profile.covering(0.90),
        "hot99": profile.covering(0.99),
        "slowest": slowest / stretch.frames,
        "parts": grouped(_part_of),
        "by": {grouping: grouped(GROUPINGS[grouping]) for grouping in by},
        "differs": played.differs,
        "play_ends": played.play_ends,
    }
    if sass_arch:
        own = _together([each for step in by_step for each in step if each.ptx == stepping.ptx])
        ratio, issues = sass.weigh(stepping.ptx, sass_arch, own)
        result["sass"] = {
            "static": ratio,
            "weighted": issues.total() / own.total.issues,
            "opcodes": {name: count / issues.total() for name, count in issues.most_common()},
        }
    return result


def mean_of(results: Collection[Figures]) -> Figures:
    return {column: geometric_mean(result[column] for result in results) for column in _COLUMNS}


def _together(launches: Sequence[Counted]) -> Profile:
    return Profile(lambda: [site for launch in launches for site in launch.profile.sites])


def _part_of(site: Site) -> str:
    stack = [name.removesuffix("_cuda_kernel_forward") for name in site.stack]
    # Warp adds a number or a hash to each name.
    names = {*stack, *(name.rpartition("_")[0] for name in stack)}
    return next((part for part, functions in PARTS.items() if names & functions), _LOOP)


def heading() -> str:
    return f"{CAPTION}\n{_cells('game', [*_COLUMNS, _LOOP, *PARTS, 'check'])}"


def row(name: str, result: Mapping[str, Any]) -> str:
    """Of a game, or of the mean."""
    cells = [format(result[key], ".2f" if key == "lanes" else ",.0f") for key in _COLUMNS]
    if "parts" in result:
        shares = (result["parts"].get(part, {"share": 0})["share"] for part in (_LOOP, *PARTS))
        cells += [f"{share:.1%}" for share in shares]
        cells.append(f" DIFFERS: {' '.join(result['differs'])}" if result["differs"] else "equal")
    if (steps := result.get("play_ends")) is not None:
        cells.append(f" (episodes of {steps} steps)" if steps else " (screens never differ)")
    return _cells(name, cells)


def _cells(name: str, cells: Sequence[str]) -> str:
    return f"{name:<15}" + "".join(f" {cell:>9}" for cell in cells)


def details(result: Figures, top: int) -> Iterator[str]:
    """The lines under a game's row."""
    if weights := result.get("sass"):
        commonest = list(weights["opcodes"].items())[:_SASS_OPCODES]
        yield (
            f"  SASS for each PTX instruction: {weights['static']:.2f} static, about "
            f"{weights['weighted']:.2f} issued."
            + "".join(f" {name} {share:.0%}" for name, share in commonest)
        )
    for grouping, groups in result["by"].items():
        yield f"\n   share   issues  lanes   loads  stores  sectors  {grouping}"
        style = "{share:8.1%}{issues:9,.0f}{lanes:7.1f}{loads:8,.0f}{stores:8,.0f}{sectors:9,.0f}"
        for key, figures in list(groups.items())[:top]:
            yield f"{style.format(**figures)}  {key}"
