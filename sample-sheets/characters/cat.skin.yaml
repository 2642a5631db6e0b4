version: 2
skeleton: humanoid
colours: {skin: "#ffe0c4", hair: "#ee8a3a", top: "#3fb0ad", eyes: "#256b4a"}
parts: [hair-bob, eyes-cat, mouth-cat, cheeks-whiskers, ears-cat, tail-cat, top-overalls, legs-bare-feet]
modes: [idle, walk, run, jump, fall, attack, hit]
