frames: 4
hold: 4
buttons: [up, a, a+b, none]
