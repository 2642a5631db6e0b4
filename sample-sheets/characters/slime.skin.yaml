version: 2
skeleton: slime
parts: [mouth-smile]
modes: [idle, walk, run, jump, fall, attack, hit]
