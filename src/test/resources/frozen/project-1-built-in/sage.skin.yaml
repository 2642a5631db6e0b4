version: 1
skeleton: humanoid
parts: [hair-long, hat-wizard, beard, weapon-staff]
modes: [walk]
bake: {facings: 4}
