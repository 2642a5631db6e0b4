version: 2
skeleton: humanoid
colours: {top: "#5b86d6", leather: "#6b4436"}
shape: {bulk: 1.15}
parts: [hat-helmet, back-cape, belt, pauldrons, armour-tabard, legs-greaves, weapon-sword, shield, brows-thin]
modes: [idle, walk, run, jump, fall, attack, hit]
