models: [dmg, cgb]
bridges: []
