version: 1
skeleton: humanoid
colours: {top: "#5b86d6", bottom: "#4a4a70", leather: "#6b4436", hair: "#7a4630", accent: "#d9433f"}
shape: {bulk: 1.15}
parts: [hat-helmet, back-cape, belt, pauldrons, weapon-sword, shield]
modes: [idle, walk, run, jump, fall, attack, hit]
