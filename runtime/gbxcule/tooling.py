"""All that the project's own tools may use of the runtime, beside what the manual describes.

It is no promise to users: a name here may change along with the harness.
"""

# ruff: noqa: F401
# mypy: implicit-reexport
from gbxcule.abi import Layout, Migration, State, States
from gbxcule.arrays import Array, HostArray
from gbxcule.bindings import count_step
from gbxcule.compiling.cache import cached, digest
from gbxcule.compiling.toolchain import compiler_problem, find_compiler, load_library
from gbxcule.compiling.warp_modules import start_warp
from gbxcule.engines import TARGETS, Engine, availability, open_engine
from gbxcule.engines.base import Unproved
from gbxcule.engines.choosing import Pace, Wish, choose
from gbxcule.engines.code import Translating
from gbxcule.engines.memory import as_shape
from gbxcule.files.cartridge import (
    AUTO,
    CGB,
    COLOUR_BOOT_ROM_SIZE,
    DMG,
    MODEL_CHOICES,
    ROM_BANK_SIZE,
    Cartridge,
    build_for,
    cartridge_type,
    load_boot_rom,
    load_cartridge,
)
from gbxcule.files.pyboy_state import (
    comparable,
    export_state,
    is_colour_state,
    parse_state,
    read_state_file,
)
from gbxcule.files.snapshot_file import is_snapshot_file
from gbxcule.files.symbol_files import Symbols, read_symbols
from gbxcule.finding import Found, RamSearch, Suggestion, suggest_variables
from gbxcule.finding.narrowing import TYPES, Look
from gbxcule.finding.places import Places, resized
from gbxcule.finding.trials import Number
from gbxcule.games.catalogue import EDITIONS, LATEST, Edition
from gbxcule.games.shelf import import_roms, rom_folder, with_home
from gbxcule.hooks import MOST_HOOKS, TraceEntry
from gbxcule.jit.editions import Editions
from gbxcule.jit.profile import COVERAGE, FRAMES, Profile
from gbxcule.jit.translator import translates_unasked
from gbxcule.machines.shared_block import Watched
from gbxcule.recording import Episode, video
from gbxcule.recording.episodes import film, filming
from gbxcule.recording.file import SUFFIX as RECORDING_SUFFIX
from gbxcule.recording.file import is_recording
from gbxcule.recording.playback import as_given
from gbxcule.system.driver import ORDINARY_BLOCK, WARP_SIZE
from gbxcule.system.driver import describe as describe_gpu
from gbxcule.system.host import usable_cores
from gbxcule.system.signals import Uninterrupted
from gbxcule.task.exactness import LARGEST
from gbxcule.task.observations import Spec
from gbxcule.task.schema import FRAMES_PER_SECOND
from gbxcule.task.values import Buttons
from gbxcule.watching import FEWEST_EPISODES, SHOWN, Job, Link, Point, job_sockets
