version: 1
skeleton: quadruped
colours: {fur: "#5cb874", belly: "#f7df9a", paws: "#3f8a62", accent: "#f0883f"}
shape: {bulk: 1.2, head: 1.1, legs: 0.8}
parts: [horns, back-wings, tail-thin]
modes: [idle, walk, run, jump, fall, attack, hit]
