models: [dmg]

# Files of this release that have since been redesigned together. If a copy edits what changed in
# one, its own versions of them all are used, with `code` to join them to today's spec.
bridges:
  - files: [machine/cartridge.py, machine/mappers.py]
    code: |
      def map_banks(m: Machine) -> None:
          if m.mapper == NO_MAPPER:
              m.ram_enabled = m.has_ram
          map_rom(m)
  - files: [machine/renderer.py, machine/sprites.py]
    code: ""
  - files: [machine/bus.py]
    code: ""
