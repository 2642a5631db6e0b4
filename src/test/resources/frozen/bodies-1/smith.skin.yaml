version: 1
skeleton: humanoid
colours: {hair: "#e87fae", top: "#3fb0ad", bottom: "#4a4a70"}
parts: [hair-bunches, skirt, belt, weapon-hammer]
modes: [idle, walk, run, jump, fall, attack, hit]
