version: 1
skeleton: humanoid
colours: {skin: "#ffe0c4", hair: "#e8703f", top: "#7f5bc9", bottom: "#3d3560", accent: "#5a449e"}
shape: {height: 0.9}
parts: [hair-long, hat-wizard, skirt, belt, weapon-staff]
modes: [idle, walk, run, jump, fall, attack, hit]
