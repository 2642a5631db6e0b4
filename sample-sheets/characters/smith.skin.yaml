version: 2
skeleton: humanoid
colours: {hair: "#e87fae", top: "#3fb0ad"}
parts: [hair-bunches, cheeks-freckles, mouth-smile, top-apron, skirt, weapon-hammer]
modes: [idle, walk, run, jump, fall, attack, hit]
