# Pokémon Red (English). Bring your own ROM, and a PyBoy state of it to start from.
#
# The variables were checked against the save states of github.com/drubinstein/pokemonred_puffer,
# loaded into a blank cartridge. This task has never been run on the game itself.
# The comments give each address's name in that project's pokered.sym.
name: pokemon-red
rom: red.gb

start:
  states: [start.state]

actions: [down, left, right, up, a, b, start]
frames: 24
hold: 8

variables:
  map: 0xD35E                                              # wCurMap
  x: 0xD362                                                # wXCoord
  y: 0xD361                                                # wYCoord
  in_battle: 0xD057                                        # wIsInBattle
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

novelty:
  over: [map, x, y]
  capacity: 16384

# Only new records count, so nothing is gained by losing something and winning it back.
reward: >
  0.02 * novel
  + 10 * max(0, badges - peak(badges))
  + max(0, events - peak(events))
  + max(0, caught - peak(caught))
  + 0.2 * max(0, levels - peak(levels))
terminated: badges == 8
max_steps: 20480

observations:
  screen: {type: mean, stack: 3}
  status:
    type: features
    values:
      - min(1, hp / max_hp)
      - levels / 600
      - badges / 8
      - in_battle != 0
      - 1 / sqrt(visits)
