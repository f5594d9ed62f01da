# Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.
from .choices import *

if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    from .gameboy.bus import *
    from .gameboy.cartridge import *
    from .gameboy.clock import *
if MODULE_ladder:
    from .services.ladder.counter import *
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine):
    from .gameboy.colour.hdma import *
if MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task):
    from .gameboy.colour.palettes import *
    from .gameboy.colour.ports import *
    from .gameboy.colour.renderer import *
    from .gameboy.colour.sound import *
if MODULE_access or MODULE_solo or MODULE_machine:
    from .gameboy.colour.speed import *
if MODULE_access or MODULE_machine:
    from .gameboy.cpu import *
if MODULE_access or MODULE_solo or MODULE_machine:
    from .gameboy.dma import *
    from .gameboy.joypad import *
    from .gameboy.lcd import *
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    from .gameboy.lcd_ports import *
if MODULE_access or MODULE_solo or MODULE_machine:
    from .gameboy.mappers import *
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    from .gameboy.memory import *
    from .gameboy.ports import *
    from .gameboy.renderer import *
if MODULE_access or MODULE_solo or MODULE_machine:
    from .gameboy.scheduler import *
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    from .gameboy.serial import *
    from .gameboy.sound import *
    from .gameboy.sprites import *
    from .gameboy.timer import *
if MODULE_access:
    from .services.access.copies import *
    from .services.access.memory import *
    from .services.access.registers import *
if MODULE_access or MODULE_task:
    from .services.alarms import *
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    from .services.banked import *
if MODULE_access or MODULE_machine or MODULE_task:
    from .services.columns import *
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    from .services.flat_bus import *
if (MODEL_dmg and (MODULE_access or MODULE_task)) or (MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_task)):
    from .services.rgb import *
if MODULE_machine:
    from .services.probes import *
    from .services.profile import *
if (MODEL_dmg and (MODULE_access or MODULE_solo or MODULE_machine or MODULE_task)) or (MODEL_cgb and (MODULE_access or MODULE_machine)):
    from .services.screen import *
if MODULE_access or MODULE_solo or MODULE_machine or MODULE_task:
    from .services.scrolls import *
    from .services.settings import *
if MODULE_solo:
    from .services.solo.bus import *
    from .services.solo.frames import *
if MODULE_machine:
    from .services.step import *
    from .services.stops import *
    from .shortcuts.delays import *
if (MODEL_dmg and MODULE_machine) or (MODEL_cgb and (MODULE_access or MODULE_solo or MODULE_machine)):
    from .shortcuts.direct_bus import *
if MODULE_access or MODULE_solo or MODULE_machine:
    from .shortcuts.drawing import *
if MODULE_machine:
    from .shortcuts.fetch import *
if MODULE_access or MODULE_solo or MODULE_machine:
    from .shortcuts.handlers import *
    from .shortcuts.idle import *
    from .shortcuts.lazy_lcd import *
    from .shortcuts.lazy_slices import *
if MODULE_machine:
    from .shortcuts.places import *
    from .shortcuts.turns import *
    from .sm83 import *
if MODULE_task:
    from .services.task.chance import *
    from .services.task.episodes import *
    from .services.task.evaluator import *
    from .services.task.hits import *
    from .services.task.notes import *
    from .services.task.novelty import *
    from .services.task.observations import *
    from .services.task.pooling import *
    from .services.task.resizing import *
    from .services.task.resuming import *
    from .services.task.views import *
