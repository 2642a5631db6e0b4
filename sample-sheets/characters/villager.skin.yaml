version: 2
skeleton: humanoid
parts: [hair-short, mouth-smile]
modes: [idle, walk, run, jump, fall, attack, hit]
