version: 2
skeleton: bird
parts: [crest-comb, tail-fan]
modes: [idle, walk, run, jump, fall, attack, hit]
