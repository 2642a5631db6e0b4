version: 2
skeleton: humanoid
colours: {skin: "#b97a52", cheeks: "#d0705a", hair: "#e8e6f0", top: "#f0b64a", bottom: "#39605c", accent: "#d9504e"}
shape: {legs: 1.05}
parts: [hair-spiky, eyes-bright, mouth-grin, scarf, back-pack, belt]
modes: [idle, walk, run, jump, fall, attack, hit]
