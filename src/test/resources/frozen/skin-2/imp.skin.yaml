version: 2
skeleton: imp
parts: [horns]
bake: {facings: 4}
