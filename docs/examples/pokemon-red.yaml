# Pokémon Red (English). Bring your own ROM, and a PyBoy state of it to start from.
#
# The variables were checked against the save states of github.com/drubinstein/pokemonred_puffer,
# loaded into a blank cartridge. This task has never been run on the game itself.
# So its hooks have never been hit, and its dialogue rule has never met a dialogue.
# The comments give each address's name in that project's pokered.sym.
name: pokemon-red
rom: red.gb

start:
  states: [start.state]

actions: [down, left, right, up, a, b, start]
frames: 24
hold: 8

hooks:
  blackout: 00:0931                                        # HandleBlackOut
  heal: 1C:4433                                            # AnimateHealingMachine
  talk:
    at: 00:296E                                            # DisplayTextID.spriteHandling
    capture: {map: 0xD35E, person: 0xFF8C}                 # wCurMap, hSpriteIndexOrTextID

variables:
  map: 0xD35E                                              # wCurMap
  x: 0xD362                                                # wXCoord
  y: 0xD361                                                # wYCoord
  in_battle: 0xD057                                        # wIsInBattle
  is_scripted: 0xCD6B                                      # wJoyIgnore
  badges: {at: 0xD356, type: bit_count}                    # wObtainedBadges
  events: {at: 0xD747, type: bit_count, length: 320}       # wEventFlags
  caught: {at: 0xD2F7, type: bit_count, length: 19}        # wPokedexOwned
  money: {at: 0xD347, type: bcd, length: 3}                # wPlayerMoney
  party: 0xD163                                            # wPartyCount
  hp: {at: 0xD16C, type: u16be}                            # wPartyMon1HP
  max_hp: {at: 0xD18D, type: u16be}                        # wPartyMon1MaxHP
  level_1: 0xD18C                                          # wPartyMon1Level
  level_2: 0xD1B8
  level_3: 0xD1E4
  level_4: 0xD210
  level_5: 0xD23C
  level_6: 0xD268
  # Places in the party that are not in use keep stale bytes.
  levels:
    value: >
      level_1 * (party >= 1) + level_2 * (party >= 2) + level_3 * (party >= 3)
      + level_4 * (party >= 4) + level_5 * (party >= 5) + level_6 * (party >= 6)

novelties:
  land: {over: [map, x, y], when: not in_battle, capacity: 16384}
  people: {over: [talk.map, talk.person], when: talk.hits, capacity: 1024}

rules:
  dialogue: {when: is_scripted, press: a, until: not is_scripted, limit: 8}
  flash: {when: ram(0xD35D) == 6, write: {0xD35D: 0}}      # wMapPalOffset

# Only new records count, so nothing is gained by losing something and winning it back.
rewards:
  exploring: 0.02 * land.novel
  talking: 0.1 * people.novel
  badges: 10 * max(0, badges - peak(badges))
  events: max(0, events - peak(events))
  caught: max(0, caught - peak(caught))
  levels: 0.2 * max(0, levels - peak(levels))
  first_healing: 0.5 * (heal.total > 0 and prev(heal.total) == 0)
  blackouts: -0.1 * blackout.hits
terminated: badges == 8
max_steps: 20480

observations:
  screen: {type: mean, stack: 3}
  visited: {type: visits, table: land, size: [9, 9], scale: 8}
  events: {type: bits, at: 0xD747, length: 320}
  actions: {type: actions, length: 3}
  status:
    type: features
    values:
      - min(1, hp / max_hp)
      - levels / 600
      - badges / 8
      - in_battle != 0
      - 1 / sqrt(land.visits)
