version: 1
skeleton: humanoid
colours: {skin: "#b97a52", cheeks: "#d0705a", hair: "#e8e6f0", top: "#f0b64a", bottom: "#39605c", accent: "#d9504e"}
shape: {legs: 1.2}
parts: [hair-spiky, scarf, back-pack, belt]
modes: [idle, walk, run, jump, fall, attack, hit]
