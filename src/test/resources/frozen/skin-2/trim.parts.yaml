version: 2
palette: {bone: "#f7e3b0", dark: "#2a2040"}
inks: {b: bone}
outfits:
  horned: [horns]
parts:
  horn: {stack_on: body, at: [0.4, 0, 0], sink: 3, shift: [1, 0, 0], size: [5, 9, 5], form: cone, top: 0.1, colour: bone, pair: true, option: horns, layer: high}
  cap: {stack_on: body, sink: 2, size: [12, 4, 12], colour: dark, steady: true, option: hat-cap, hides: [high]}
  spare: {stack_on: body, size: [2, 20, 2], colour: dark}
