# The presses that reach play in games/, counted from power-on with PyBoy's own boot ROM.
"2048": {frames: 400, presses: [[300, start]]}
"adjustris": {frames: 400, presses: [[300, start]]}
"libbet": {frames: 600, presses: [[300, start], [450, a]]}
"tobu": {frames: 1530, presses: [[300, start], [450, a], [600, start], [750, a], [900, start], [1050, a], [1200, start], [1350, a]]}
"renegade-rush": {frames: 560, presses: [[300, start], [450, a]]}
"sushi-nights": {frames: 450, presses: [[300, start]]}
"shock-lobster": {frames: 700, presses: [[300, start], [450, a], [600, start]]}
"geometrix": {frames: 400, presses: [[300, start]]}
