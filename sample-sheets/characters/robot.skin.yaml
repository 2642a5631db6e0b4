version: 2
skeleton: robot
parts: [aerial-ball, chest-lights]
modes: [idle, walk, run, jump, fall, attack, hit]
