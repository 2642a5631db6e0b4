version: 1
skeleton: robot
colours: {metal: "#c9794f"}
shape: {height: 1.2}
parts: [aerial]
modes: [walk]
bake: {facings: 16}
