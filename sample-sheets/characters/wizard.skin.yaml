version: 2
skeleton: humanoid
colours: {hair: "#e8e6f0", top: "#3f6fd0", accent: "#3f6fd0", frames: "#c9922f"}
parts: [hair-long, beard-long, glasses-round, hat-wizard, robe-wizard, weapon-staff, cheeks-plain]
modes: [idle, walk, run, jump, fall, attack, hit]
