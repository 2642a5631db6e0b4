# Clothes for a body with a torso, arms, hands, legs and boots. Paint lies over earlier paint, so the order is that of dressing.
version: 2
palette:
  skin: "#f6c9a0"
  top: "#4a86d9"
  bottom: "#4a4a70"
  leather: "#7a4a32"
  accent: "#d9433f"
  metal: "#b8c4d6"
  gold: "#f7cf4f"
  black: "#3d3652"
  white: "#fffaf0"
categories:
  top: {title: Tops}
  robe: {title: Robes}
  armour: {}
  pauldrons: {title: Shoulders}
  legs: {title: Legwear}
  skirt: {title: Skirts}
  belt: {title: Belts}
  scarf: {title: Neckwear}
parts:
  short-sleeve: {inside: arm, paint: {y: [-1, 0]}, colour: skin, option: top-t-shirt}
  shirt-print: {front_of: torso, at: [0, -0.2, 0], pixels: [.xx., xxxx, .xx.], colour: white, option: top-t-shirt}
  bare-arm: {inside: arm, paint: {}, colour: skin, option: top-tank}
  neckline: {inside: torso, paint: {x: [-0.45, 0.45], y: [0.3, 1], z: [0, 1]}, colour: skin, option: top-tank}
  high-stripe: {inside: torso, paint: {y: [0.2, 0.5]}, colour: white, option: top-striped}
  low-stripe: {inside: torso, paint: {y: [-0.45, -0.15]}, colour: white, option: top-striped}
  sleeve-stripe: {inside: arm, paint: {y: [-0.2, 0.3]}, colour: white, option: top-striped}
  shirt-sleeve: {inside: arm, paint: {}, colour: white, option: top-waistcoat}
  shirt-front: {inside: torso, paint: {x: [-0.25, 0.25], y: [-0.3, 1], z: [0, 1]}, colour: white, option: top-waistcoat}
  jacket: {inside: torso, paint: {}, colour: black, option: top-suit}
  jacket-sleeve: {inside: arm, paint: {}, colour: black, option: top-suit}
  suit-shirt: {inside: torso, paint: {x: [-0.45, 0.45], y: [-0.3, 1], z: [0, 1]}, colour: white, option: top-suit}
  suit-tie: {inside: torso, paint: {x: [-0.2, 0.2], y: [-0.5, 1], z: [0, 1]}, colour: accent, option: top-suit}
  bib: {inside: torso, paint: {y: [-1, -0.1]}, colour: bottom, option: top-overalls}
  brace: {inside: torso, paint: {x: [0.25, 0.65]}, colour: bottom, pair: true, option: top-overalls}
  apron: {inside: torso, paint: {x: [-0.65, 0.65], y: [-1, 0.4], z: [0.3, 1]}, colour: white, option: top-apron}
  apron-string: {inside: torso, paint: {y: [-0.55, -0.35]}, colour: white, option: top-apron}
  apron-flap: {hang_under: torso, at: [0, 0, 0.9], sink: 1, size: [6, 4, 1.5], colour: white, option: top-apron}

  shorts: {inside: leg, paint: {y: [-1, 0]}, colour: skin, option: legs-shorts}
  high-boot: {inside: leg, paint: {y: [-1, 0.05]}, colour: leather, option: legs-high-boots}
  sock: {inside: leg, paint: {y: [-1, -0.05]}, colour: white, option: legs-socks}
  greave: {inside: leg, paint: {y: [-1, 0.3]}, colour: metal, option: legs-greaves}
  sabaton: {inside: boot, paint: {}, colour: metal, option: legs-greaves}
  bare-shin: {inside: leg, paint: {y: [-1, -0.3]}, colour: skin, option: legs-bare-feet}
  bare-foot: {inside: boot, paint: {}, colour: skin, option: legs-bare-feet}
  trainer: {inside: boot, paint: {}, colour: accent, option: legs-trainers}
  sole: {inside: boot, paint: {y: [-1, -0.3]}, colour: white, option: legs-trainers}

  skirt: {hang_under: torso, sink: 2, size: [14, 5, 11], form: cone, top: 0.8, colour: top, option: skirt, layer: skirt}
  kilt: {hang_under: torso, sink: 2, size: [12, 5, 9], round: 0.5, colour: accent, option: skirt-kilt, layer: skirt}
  kilt-band: {inside: kilt, paint: {y: [-0.5, -0.1]}, colour: black}
  tutu: {hang_under: torso, sink: 2, size: [18, 4, 16], form: cone, top: 0.55, colour: white, option: skirt-frilly, layer: skirt}

  robe: {hang_under: torso, sink: 3, size: [16, 8, 13], form: cone, top: 0.68, colour: top, grow: [bulk, legs, bulk], option: robe-wizard, hides: [skirt]}
  robe-hem: {inside: robe, paint: {y: [-1, -0.7]}, colour: gold}
  robe-leg: {inside: leg, paint: {}, colour: top, option: robe-wizard}
  robe-cuff: {hang_under: arm, sink: 4, size: [5, 4, 6], form: cone, top: 0.7, colour: top, option: robe-wizard}
  habit: {hang_under: torso, sink: 3, size: [14, 8, 12], form: cone, top: 0.8, colour: leather, grow: [bulk, legs, bulk], option: robe-monk, hides: [skirt]}
  habit-top: {inside: torso, paint: {}, colour: leather, option: robe-monk}
  habit-sleeve: {inside: arm, paint: {}, colour: leather, option: robe-monk}
  habit-leg: {inside: leg, paint: {}, colour: leather, option: robe-monk}
  habit-cord: {inside: torso, paint: {y: [-0.4, -0.15]}, colour: white, option: robe-monk}
  gown: {hang_under: torso, sink: 3, size: [20, 8, 17], form: cone, top: 0.55, colour: top, grow: [bulk, legs, bulk], option: robe-gown, hides: [skirt]}
  gown-front: {inside: gown, paint: {x: [-0.22, 0.22], z: [0, 1]}, colour: white}
  gown-hem: {inside: gown, paint: {y: [-1, -0.7]}, colour: white}
  gown-sleeve: {stack_on: arm, sink: 4, size: [5, 5, 6], form: ball, colour: white, option: robe-gown}
  coat-tail: {hang_under: torso, at: [0, 0, -0.2], sink: 3, size: [14, 7, 10], form: cone, top: 0.8, colour: top, grow: [bulk, legs, bulk], option: robe-long-coat, hides: [skirt]}
  coat-gap: {inside: coat-tail, paint: {x: [-0.3, 0.3], z: [0, 1]}, colour: bottom}
  coat-shirt: {inside: torso, paint: {x: [-0.25, 0.25], z: [0, 1]}, colour: white, option: robe-long-coat}
  coat-cuff: {inside: arm, paint: {y: [-1, -0.45]}, colour: gold, option: robe-long-coat}

  breastplate: {inside: torso, at: [0, 0.1, 0], size: [11, 9, 9], round: 1.5, colour: metal, option: armour-plate}
  breastplate-waist: {inside: breastplate, paint: {y: [-1, -0.6]}, colour: black}
  breastplate-crest: {front_of: breastplate, at: [0, -0.15, 0], pixels: [xx, xx], colour: gold}
  plate-sleeve: {inside: arm, paint: {}, colour: metal, option: armour-plate}
  gauntlet: {inside: hand, paint: {}, colour: metal, option: armour-plate}
  jerkin: {inside: torso, paint: {}, colour: leather, option: armour-leather}
  jerkin-stud: {front_of: torso, at: [0.5, 0, 0], pixels: [x, ., x], colour: gold, pair: true, option: armour-leather}
  bracer: {inside: arm, paint: {y: [-1, -0.2]}, colour: leather, option: armour-leather}
  mail: {inside: torso, paint: {}, colour: metal, option: armour-tabard}
  mail-sleeve: {inside: arm, paint: {}, colour: metal, option: armour-tabard}
  tabard: {inside: torso, paint: {x: [-0.65, 0.65]}, colour: top, option: armour-tabard}
  tabard-flap: {hang_under: torso, sink: 1, size: [6, 4, 8], colour: top, option: armour-tabard, layer: skirt}
  tabard-cross: {front_of: torso, pixels: [.xx., xxxx, .xx.], colour: gold, option: armour-tabard}
  pauldron: {stack_on: arm, at: [0.6, 0, 0], sink: 3.5, size: [6, 4, 6], round: 1, colour: metal, grow: [none, none, bulk], option: pauldrons}
  spiked-pauldron: {stack_on: arm, at: [0.6, 0, 0], sink: 4, size: [6, 4, 6], form: ball, colour: black, grow: [none, none, bulk], option: pauldrons-spiked}
  shoulder-spike: {inside: spiked-pauldron, at: [0.5, 0.2, 0], from: [0, -1, 0], rotate: [0, 0, -70], size: [3, 5, 3], form: cone, top: 0.2, colour: metal}

  belt: {inside: torso, at: [0, -0.6, 0], size: [10.4, 2, 7.4], colour: leather, grow: [bulk, none, bulk], option: belt}
  buckle: {front_of: belt, size: [2, 2, 1], colour: gold, dot: true}
  sash: {inside: torso, at: [0, -0.5, 0], size: [10.6, 3, 7.6], colour: accent, grow: [bulk, none, bulk], option: belt-sash}
  sash-end: {hang_under: sash, at: [0.6, 0, 0.9], sink: 1, size: [2, 4, 2], colour: accent}
  scarf: {stack_on: torso, sink: 3, size: [14, 3, 10], round: 1, colour: accent, grow: [bulk, none, bulk], option: scarf}
  scarf-end: {hang_under: scarf, at: [0.4, 0, 0.8], sink: 1, size: [3, 5, 1.5], colour: accent}
  bow-tie: {front_of: torso, at: [0, 0.1, 0], pixels: [xx..xx, xxxxxx, xx..xx], colour: accent, option: scarf-bow-tie}
  pendant: {front_of: torso, at: [0, 0.1, 0], pixels: [x....x, .x..x., ..xx.., ..xx..], colour: gold, option: scarf-pendant}
