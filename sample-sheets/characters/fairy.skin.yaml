version: 2
skeleton: humanoid
colours: {skin: "#86523a", cheeks: "#b5604f", lips: "#4f1f2c", hair: "#4fa8c9", top: "#e87fae", magic: "#f078c8"}
shape: {height: 0.9, bulk: 0.9}
parts: [hair-bun, eyes-bright, mouth-smile, ears-elf, top-tank, skirt-frilly, wings-fairy, weapon-wand]
modes: [idle, walk, run, jump, fall, attack, hit]
