# x is the character's left, y is up and z is forward. A unit is a pixel of a 48-pixel cell.
version: 1
# A slot's first colour is its default, and Random picks among them all.
palette:
  skin: ["#f6c9a0", "#e3a678", "#b97a52", "#86523a", "#ffe0c4", "#9ccf8a"]
  hair: ["#7a4630", "#f2b84a", "#d9583b", "#3a3350", "#e8e6f0", "#e87fae", "#4fa8c9"]
  eyes: ["#2a2040"]
  cheeks: ["#f0908a"]
  top: ["#4a86d9", "#d9504e", "#54a866", "#8a5fc9", "#f0b64a", "#3fb0ad", "#e9e4d8"]
  bottom: ["#4a4a70", "#6b4a3a", "#39605c", "#70405a"]
  leather: ["#7a4a32", "#4d3a44", "#a06a3c"]
  accent: ["#d9433f", "#3f6fd0", "#7f4fc0", "#3d9a62", "#ee8a3a"]
  metal: ["#b8c4d6", "#e6bf5c"]
  gold: ["#f7cf4f"]
shape:
  height: [0.7, 1.3]
  bulk: [0.8, 1.4]
  legs: [0.7, 1.4]
  arms: [0.8, 1.3]
  head: [0.8, 1.15]
parts:
  torso: {centre: [0, 0, 0], size: [10, 10, 7], round: 1, colour: top, grow: [bulk, height, bulk]}
  head: {stack_on: torso, sink: 1, size: [18, 14, 14], round: 3, colour: skin, grow: [head, head, head]}
  eye: {front_of: head, at: [0.44, -0.2, 0], size: [2, 3, 1], colour: eyes, pair: true, dot: true}
  cheek: {front_of: head, at: [0.66, -0.52, 0], size: [2, 1, 1], colour: cheeks, pair: true, dot: true}
  leg: {hang_under: torso, at: [0.6, 0, 0], sink: 1, size: [4, 6, 4], colour: bottom, grow: [bulk, legs, bulk], pair: true}
  boot: {hang_under: leg, from: [0, 0, -0.2], sink: 1, size: [4, 3, 5], colour: leather, grow: [bulk, none, bulk]}
  arm: {left_of: torso, at: [0, 0.6, 0], from: [0, 0.7, 0], size: [3, 6, 4], round: 0.5, colour: top, grow: [none, arms, bulk], pair: true}
  hand: {hang_under: arm, sink: 1, size: [3, 3, 3], colour: skin, grow: [none, none, none]}

  belt: {inside: torso, at: [0, -0.6, 0], size: [10.4, 2, 7.4], colour: leather, grow: [bulk, none, bulk], option: belt}
  buckle: {front_of: belt, size: [2, 2, 1], colour: gold, dot: true}
  skirt: {hang_under: torso, sink: 2, size: [12, 5, 9], round: 0.5, colour: top, option: skirt}
  scarf: {stack_on: torso, sink: 3, size: [14, 3, 10], round: 1, colour: accent, grow: [bulk, none, bulk], option: scarf}
  cape: {behind: torso, at: [0, 0.8, 0], from: [0, 1, 0], rotate: [10, 0, 0], size: [12, 12, 2], round: 0.5, colour: accent, option: back-cape}
  pack: {behind: torso, size: [8, 8, 4], round: 1, colour: leather, option: back-pack}
  pauldron: {stack_on: arm, sink: 3, size: [5, 3, 6], round: 1, colour: metal, grow: [none, none, bulk], option: pauldrons}
  beard: {front_of: head, at: [0, -0.95, 0], sink: 3, size: [12, 6, 4], round: 2, colour: hair, option: beard}

  short-top: {stack_on: head, sink: 4, size: [20, 6, 16], round: 2.5, colour: hair, option: hair-short}
  short-back: {hang_under: short-top, at: [0, 0, -0.44], sink: 3, size: [20, 9, 9], round: 2, colour: hair}
  short-fringe: {hang_under: short-top, at: [-0.4, 0, 0.8], sink: 1, size: [6, 2, 2], colour: hair}
  spiky-top: {stack_on: head, sink: 4, size: [20, 6, 16], round: 2.5, colour: hair, option: hair-spiky}
  spiky-back: {hang_under: spiky-top, at: [0, 0, -0.44], sink: 3, size: [20, 8, 9], round: 2, colour: hair}
  spike: {stack_on: spiky-top, at: [0.4, 0, 0], sink: 3, rotate: [-25, 0, -50], size: [4, 9, 6], round: 1.5, colour: hair, pair: true}
  crest: {stack_on: spiky-top, at: [0, 0, 0.3], sink: 3, rotate: [-20, 0, 0], size: [4, 8, 6], round: 1, colour: hair}
  long-top: {stack_on: head, sink: 4, size: [20, 6, 16], round: 2.5, colour: hair, option: hair-long}
  long-back: {hang_under: long-top, at: [0, 0, -0.55], sink: 3, size: [20, 16, 8], round: 2, colour: hair}
  lock: {hang_under: long-top, at: [0.9, 0, -0.05], sink: 2, size: [3, 10, 3], round: 0.5, colour: hair, pair: true}
  bunch-top: {stack_on: head, sink: 4, size: [20, 6, 16], round: 2.5, colour: hair, option: hair-bunches}
  bunch-back: {hang_under: bunch-top, at: [0, 0, -0.44], sink: 3, size: [20, 9, 9], round: 2, colour: hair}
  bunch: {left_of: bunch-top, at: [0, 0.2, -0.3], from: [0, 0.6, 0], sink: 0.5, rotate: [0, 0, 16], size: [5, 11, 5], round: 1.5, colour: hair, pair: true}

  brim: {stack_on: head, sink: 0.5, size: [26, 2.6, 24], round: 3, colour: accent, option: hat-wizard}
  band: {stack_on: brim, sink: 1, size: [16, 3, 14], round: 0.5, colour: gold}
  cone: {stack_on: band, sink: 1, size: [12, 4, 11], round: 1, colour: accent}
  tip: {stack_on: cone, at: [0.2, 0, -0.3], sink: 1, size: [6, 4, 6], round: 1, colour: accent}
  helm: {stack_on: head, sink: 4, size: [22, 7, 18], round: 3, colour: metal, option: hat-helmet}
  neck-guard: {hang_under: helm, at: [0, 0, -0.4], sink: 3, size: [22, 10, 11], round: 2, colour: metal}
  plume: {stack_on: helm, at: [0, 0, -0.3], sink: 1, size: [4, 5, 12], round: 1.5, colour: accent}
  cap: {stack_on: head, sink: 3, size: [22, 6, 18], round: 3, colour: accent, option: hat-cap}
  peak: {front_of: cap, at: [0, -0.7, 0], sink: 2, size: [16, 1.5, 6], colour: accent}
  crown: {stack_on: head, size: [12, 4, 11], colour: gold, option: hat-crown}
  point: {stack_on: crown, at: [0.8, 0, 0.7], size: [2, 2, 2], colour: gold, pair: true}
  middle-point: {stack_on: crown, at: [0, 0, 0.7], size: [2, 3, 2], colour: gold}

  guard: {front_of: hand-right, rotate: [-30, 0, 0], size: [3, 6, 1.5], colour: gold, option: weapon-sword}
  blade: {front_of: guard, size: [2, 3, 11], round: 0.5, colour: metal}
  staff: {right_of: hand-right, at: [0, 0, 1], from: [0, -0.45, 0], sink: 0.5, rotate: [8, 0, 8], size: [2, 22, 2], colour: leather, option: weapon-staff}
  gem: {stack_on: staff, sink: 1, size: [5, 5, 5], round: 1.5, colour: gold}
  handle: {front_of: hand-right, sink: 3, rotate: [-40, 0, 0], size: [2, 2, 12], colour: leather, option: weapon-hammer}
  hammer: {front_of: handle, sink: 2, size: [5, 8, 5], round: 1, colour: metal}
  shield: {left_of: hand-left, at: [0, 0.8, 0], rotate: [0, -35, 0], size: [2, 10, 8], round: 1, colour: accent, option: shield}
  boss: {left_of: shield, size: [1, 2, 2], colour: gold}
