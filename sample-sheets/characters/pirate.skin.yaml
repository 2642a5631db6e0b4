version: 2
skeleton: humanoid
colours: {skin: "#e3a678", hair: "#3a3350", top: "#d9504e", accent: "#f0b64a"}
parts: [hair-braids, beard-moustache, glasses-eyepatch, hat-pirate, top-striped, belt-sash, legs-high-boots, weapon-sword]
modes: [idle, walk, run, jump, fall, attack, hit]
