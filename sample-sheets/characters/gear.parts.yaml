# Things for the back and the hands of a body that has a torso and a pair of hands.
version: 2
palette:
  hair: "#7a4630"
  accent: "#d9433f"
  leather: "#7a4a32"
  metal: "#b8c4d6"
  gold: "#f7cf4f"
  wood: "#a8703f"
  magic: ["#5fe0e8", "#f078c8", "#8ae86a", "#ffb04a"]
  scales: ["#5cb874", "#d9504e", "#7f5bc9"]
  flame: "#ff9a3c"
  black: "#3d3652"
  white: "#fffaf0"
  glass: "#d6f1ff"
categories:
  back: {}
  wings: {}
  tail: {title: Tails}
  weapon: {title: Right hand}
  hold: {title: Left hand}
  shield: {title: Shields}
parts:
  cape: {behind: torso, at: [0, 0.8, 0], from: [0, 1, 0], rotate: [10, 0, 0], size: [12, 12, 2], round: 0.5, colour: accent, option: back-cape}
  pack: {behind: torso, at: [0, -0.1, 0], size: [8, 8, 5], round: 1, colour: leather, option: back-pack}
  bedroll: {stack_on: pack, sink: 2, size: [14, 3, 4], round: 1, colour: accent}
  strap: {inside: torso, paint: {x: [0.45, 0.8], y: [-0.3, 1]}, colour: leather, pair: true, option: back-pack}
  quiver: {behind: torso, at: [0, -0.2, 0], rotate: [0, 0, -62], size: [5, 14, 5], form: cone, top: 1, colour: leather, option: back-quiver}
  arrows: {stack_on: quiver, sink: 1, size: [4, 6, 4], colour: white}
  jet: {behind: torso, at: [0.55, -0.1, 0], size: [5, 10, 5], round: 1.5, colour: metal, pair: true, option: back-jetpack}
  jet-stripe: {inside: jet, paint: {y: [0, 0.35]}, colour: accent}
  jet-flame: {inside: jet, at: [0, -1, 0], from: [0, -1, 0], rotate: [180, 0, 0], size: [4, 5, 4], form: cone, colour: flame}

  angel-wing: {inside: torso, at: [0.3, 0.3, -1], from: [0, -1, 0], rotate: [0, 32, -66], size: [8, 17, 3], form: ball, colour: white, grow: [none, none, none], pair: true, option: wings-feathered}
  angel-feathers: {inside: torso, at: [0.3, 0, -1], from: [0, -1, 0], rotate: [0, 32, -100], size: [6, 13, 3], form: ball, colour: white, grow: [none, none, none], pair: true, option: wings-feathered}
  bat-arm: {inside: torso, at: [0.3, 0.2, -1], from: [0, -1, 0], rotate: [0, 32, -64], size: [2, 16, 2], colour: black, grow: [none, none, none], pair: true, option: wings-bat}
  bat-wing: {inside: bat-arm, at: [0, 0.85, 0], from: [0, 1, 0], rotate: [0, 0, 50], size: [14, 11, 2], form: cone, top: 0.1, colour: scales}
  fairy-wing: {inside: torso, at: [0.3, 0.2, -1], from: [0, -1, 0], rotate: [0, 32, -62], size: [10, 16, 2], form: ball, colour: glass, grow: [none, none, none], pair: true, option: wings-fairy}
  fairy-wing-tip: {inside: fairy-wing, paint: {y: [0.55, 1]}, colour: magic}
  low-fairy-wing: {inside: torso, at: [0.3, 0, -1], from: [0, -1, 0], rotate: [0, 32, -118], size: [7, 12, 2], form: ball, colour: magic, grow: [none, none, none], pair: true, option: wings-fairy}

  cat-tail: {inside: torso, at: [0, -0.8, -0.9], from: [0, -1, 0], rotate: [-88, -50, 0], size: [3, 11, 3], round: 0.5, colour: hair, grow: [none, none, none], option: tail-cat}
  cat-tail-end: {stack_on: cat-tail, sink: 1, rotate: [66, 0, 0], size: [3, 9, 3], round: 0.5, colour: hair}
  cat-tail-tip: {inside: cat-tail-end, paint: {y: [0.4, 1]}, colour: white}
  fox-tail: {inside: torso, at: [0, -0.9, -0.7], from: [0, -1, 0], rotate: [-72, -42, 0], size: [8, 17, 8], form: ball, colour: hair, grow: [none, none, none], option: tail-fox}
  fox-tail-tip: {inside: fox-tail, paint: {y: [0.5, 1]}, colour: white}
  puff-tail: {behind: torso, at: [0, -0.7, 0], sink: 1, size: [6, 6, 6], form: ball, colour: white, grow: [none, none, none], option: tail-rabbit}
  lizard-tail: {inside: torso, at: [0, -0.7, -0.5], from: [0, -1, 0], rotate: [-108, -38, 0], size: [7, 17, 7], form: cone, top: 0.15, colour: scales, grow: [none, none, none], option: tail-lizard}
  imp-tail: {inside: torso, at: [0, -0.9, -0.9], from: [0, -1, 0], rotate: [-84, -50, 0], size: [2, 11, 2], colour: scales, grow: [none, none, none], option: tail-imp}
  imp-barb: {stack_on: imp-tail, sink: 1, rotate: [45, 0, 0], size: [6, 6, 6], form: cone, colour: scales}

  guard: {inside: hand-right, at: [-0.3, 0.3, 0.3], from: [0, -1, 0], rotate: [30, 0, 30], size: [6, 2, 4], colour: gold, option: weapon-sword}
  blade: {stack_on: guard, size: [3, 10, 2.4], round: 0.4, colour: metal}
  blade-tip: {stack_on: blade, sink: 0.5, size: [3.4, 3, 2.8], form: cone, colour: metal}
  dagger-guard: {inside: hand-right, at: [-0.3, 0.3, 0.3], from: [0, -1, 0], rotate: [40, 0, 40], size: [4, 2, 3], colour: black, option: weapon-dagger}
  dagger: {stack_on: dagger-guard, size: [3.6, 8, 3], form: cone, top: 0.2, colour: metal}
  staff: {inside: hand-right, at: [-1, 0, 0], from: [0, -0.35, 0], rotate: [-4, 0, 15], size: [2, 21, 2], colour: wood, steady: true, option: weapon-staff}
  gem: {stack_on: staff, sink: 1, size: [5, 6, 5], form: ball, colour: magic}
  spear: {inside: hand-right, at: [-1, 0, 0], from: [0, -0.35, 0], rotate: [-4, 0, 17], size: [2, 20, 2], colour: wood, steady: true, option: weapon-spear}
  spearhead: {stack_on: spear, sink: 1, size: [5, 8, 5], form: cone, colour: metal}
  handle: {inside: hand-right, at: [-0.3, 0, 0.3], from: [0, -0.6, 0], rotate: [30, 0, 36], size: [2, 12, 2], colour: wood, option: weapon-hammer}
  hammer: {stack_on: handle, sink: 2, rotate: [0, 45, 0], size: [8, 5, 5], round: 0.7, colour: metal}
  haft: {inside: hand-right, at: [-0.3, 0, 0.3], from: [0, -0.6, 0], rotate: [30, 0, 30], size: [2, 15, 2], colour: wood, option: weapon-axe}
  axe-head: {inside: haft, at: [0, 0.62, 0], from: [0, 0.7, 0], rotate: [0, 40, -90], size: [9, 6, 2.4], form: cone, top: 0.3, colour: metal}
  wand: {inside: hand-right, at: [-0.3, 0, 0.3], from: [0, -0.8, 0], rotate: [30, 0, 40], size: [1.6, 9, 1.6], colour: black, option: weapon-wand}
  wand-star: {stack_on: wand, sink: 1, size: [5, 5, 5], round: 2, colour: gold}
  broom: {inside: hand-right, at: [-1, 0, 0], from: [0, -0.4, 0], rotate: [-4, 0, 19], size: [2, 18, 2], colour: wood, steady: true, option: weapon-broom}
  bristles: {inside: broom, at: [0, 0.85, 0], from: [0, 1, 0], rotate: [180, 0, 0], size: [7, 8, 7], form: cone, top: 0.4, colour: gold}

  bow-grip: {left_of: hand-left, at: [0, 0.5, 0.5], shift: [3, 0, 2], rotate: [0, -30, 0], size: [2, 5, 2], colour: wood, steady: true, option: hold-bow, hides: [shield]}
  upper-limb: {stack_on: bow-grip, sink: 0.5, rotate: [0, 0, 42], size: [2, 7, 2], colour: wood}
  lower-limb: {hang_under: bow-grip, sink: 0.5, rotate: [0, 0, -42], size: [2, 7, 2], colour: wood}
  bowstring: {right_of: bow-grip, shift: [-2.5, 0, 0], size: [1, 13, 1], colour: white}
  lantern-ring: {left_of: hand-left, at: [0, 0, 0.6], sink: 0.5, size: [3, 2, 3], colour: black, steady: true, option: hold-lantern, hides: [shield]}
  lantern: {hang_under: lantern-ring, size: [5, 6, 5], round: 0.5, colour: gold}
  lantern-foot: {inside: lantern, paint: {y: [-1, -0.65]}, colour: black}
  torch: {inside: hand-left, at: [1, 0, 0.3], from: [0, -0.5, 0], rotate: [10, 0, -32], size: [2, 10, 2], colour: wood, steady: true, option: hold-torch, hides: [shield]}
  torch-flame: {stack_on: torch, sink: 1, rotate: [-10, 0, 26], size: [6, 8, 6], form: cone, colour: flame}
  torch-core: {inside: torch-flame, paint: {y: [-1, -0.4]}, colour: gold}
  book: {left_of: hand-left, at: [0, 0.6, 1], sink: 1.5, rotate: [0, -50, 0], size: [3, 8, 6], colour: accent, steady: true, option: hold-book, hides: [shield]}
  pages: {inside: book, paint: {x: [-0.4, 0.4], z: [-0.7, 1]}, colour: white}
  stem: {inside: hand-left, at: [1, 0, 0.3], from: [0, -0.7, 0], rotate: [20, 0, -42], size: [1.4, 7, 1.4], colour: scales, steady: true, option: hold-flower, hides: [shield]}
  blossom: {stack_on: stem, sink: 1, size: [6, 6, 6], form: ball, colour: accent}
  blossom-heart: {inside: blossom, pixels: [xx, xx], colour: gold}
  shield: {left_of: hand-left, at: [0, 0.8, 0], rotate: [0, -42, 0], size: [2, 10, 8], round: 1, colour: accent, steady: true, option: shield, layer: shield}
  boss: {left_of: shield, size: [1, 2, 2], colour: gold}
  buckler: {left_of: hand-left, at: [0, 0.6, 0], rotate: [0, -42, 0], size: [3, 11, 11], form: ball, colour: wood, steady: true, option: shield-round, layer: shield}
  buckler-boss: {left_of: buckler, sink: 1.5, size: [3, 4, 4], form: ball, colour: metal}
  tower: {left_of: hand-left, at: [0, 0.4, 0], rotate: [0, -42, 0], size: [2, 13, 9], round: 0.5, colour: metal, steady: true, option: shield-tall, layer: shield}
  tower-stripe: {inside: tower, paint: {z: [-0.3, 0.3]}, colour: accent}
