// Generated from the spec by `gbx-codegen build`. Edit the spec and run that again.

#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#include "gameboy/bus.h"
#include "gameboy/cartridge.h"
#include "gameboy/clock.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_ladder
#include "services/ladder/counter.h"
#endif  // MODULE_ladder
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#include "gameboy/colour/hdma.h"
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine)
#if MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#include "gameboy/colour/palettes.h"
#include "gameboy/colour/ports.h"
#include "gameboy/colour/renderer.h"
#include "gameboy/colour/sound.h"
#endif  // MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)
#if MODULE_access || MODULE_solo || MODULE_machine
#include "gameboy/colour/speed.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_machine
#include "gameboy/cpu.h"
#endif  // MODULE_access || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
#include "gameboy/dma.h"
#include "gameboy/joypad.h"
#include "gameboy/lcd.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#include "gameboy/lcd_ports.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
#include "gameboy/mappers.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#include "gameboy/memory.h"
#include "gameboy/ports.h"
#include "gameboy/renderer.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine
#include "gameboy/scheduler.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#include "gameboy/serial.h"
#include "gameboy/sound.h"
#include "gameboy/sprites.h"
#include "gameboy/timer.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access
#include "services/access/copies.h"
#include "services/access/memory.h"
#include "services/access/registers.h"
#endif  // MODULE_access
#if MODULE_access || MODULE_task
#include "services/alarms.h"
#endif  // MODULE_access || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#include "services/banked.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_machine || MODULE_task
#include "services/columns.h"
#endif  // MODULE_access || MODULE_machine || MODULE_task
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#include "services/flat_bus.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if (MODEL_dmg && (MODULE_access || MODULE_task)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_task))
#include "services/rgb.h"
#endif  // (MODEL_dmg && (MODULE_access || MODULE_task)) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_task))
#if MODULE_machine
#include "services/probes.h"
#include "services/profile.h"
#endif  // MODULE_machine
#if (MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)) || (MODEL_cgb && (MODULE_access || MODULE_machine))
#include "services/screen.h"
#endif  // (MODEL_dmg && (MODULE_access || MODULE_solo || MODULE_machine || MODULE_task)) || (MODEL_cgb && (MODULE_access || MODULE_machine))
#if MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#include "services/scrolls.h"
#include "services/settings.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine || MODULE_task
#if MODULE_solo
#include "services/solo/bus.h"
#include "services/solo/frames.h"
#endif  // MODULE_solo
#if MODULE_machine
#include "services/step.h"
#include "services/stops.h"
#include "shortcuts/delays.h"
#endif  // MODULE_machine
#if (MODEL_dmg && MODULE_machine) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
#include "shortcuts/direct_bus.h"
#endif  // (MODEL_dmg && MODULE_machine) || (MODEL_cgb && (MODULE_access || MODULE_solo || MODULE_machine))
#if MODULE_access || MODULE_solo || MODULE_machine
#include "shortcuts/drawing.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_machine
#include "shortcuts/fetch.h"
#endif  // MODULE_machine
#if MODULE_access || MODULE_solo || MODULE_machine
#include "shortcuts/handlers.h"
#include "shortcuts/idle.h"
#include "shortcuts/lazy_lcd.h"
#include "shortcuts/lazy_slices.h"
#endif  // MODULE_access || MODULE_solo || MODULE_machine
#if MODULE_machine
#include "shortcuts/places.h"
#include "shortcuts/turns.h"
#endif  // MODULE_machine
#if MODULE_task
#include "services/task/chance.h"
#include "services/task/episodes.h"
#include "services/task/evaluator.h"
#include "services/task/hits.h"
#include "services/task/notes.h"
#include "services/task/novelty.h"
#include "services/task/observations.h"
#include "services/task/pooling.h"
#include "services/task/resizing.h"
#include "services/task/resuming.h"
#include "services/task/views.h"
#endif  // MODULE_task
