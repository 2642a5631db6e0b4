version: 1
skeleton: quadruped
parts: [ears-pointed, tail-bushy]
modes: [idle, walk, run, jump, fall, attack, hit]
