# The presses that reach play in colour-games/, counted from power-on with PyBoy's own boot ROM.
"gbcspelunky": {frames: 1900, presses: [[400, start], [550, a], [700, start], [850, a], [1000, a], [1150, a], [1300, a], [1450, a], [1600, a], [1750, a]]}
"gbhack": {frames: 1900, presses: [[400, start], [550, a], [700, start], [850, a], [1000, a], [1150, a], [1300, a], [1450, a], [1600, a], [1750, a]]}
"labirinth": {frames: 1900, presses: [[400, start], [550, a], [700, start], [850, a], [1000, a], [1150, a], [1300, a], [1450, a], [1600, a], [1750, a]]}
"petris": {frames: 1900, presses: [[400, start], [550, a], [700, start], [850, a], [1000, a], [1150, a], [1300, a], [1450, a], [1600, a], [1750, a]]}
"trabant": {frames: 1900, presses: [[400, start], [550, a], [700, start], [850, a], [1000, a], [1150, a], [1300, a], [1450, a], [1600, a], [1750, a]]}
"tuff": {frames: 1900, presses: [[400, start], [550, a], [700, start], [850, a], [1000, a], [1150, a], [1300, a], [1450, a], [1600, a], [1750, a]]}
