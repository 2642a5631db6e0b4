version: 2
skeleton: ghost
parts: [mouth-grin]
modes: [idle, walk, run, jump, fall, attack, hit]
