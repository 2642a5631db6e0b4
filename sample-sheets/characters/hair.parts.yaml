# Hair and facial hair for a head of 18 × 14 × 14. Most hats hide the layer high-hair, and a hood or a helmet hides all hair.
version: 2
palette:
  hair: ["#7a4630", "#f2b84a", "#d9583b", "#3a3350", "#e8e6f0", "#e87fae", "#4fa8c9", "#ee8a3a"]
  accent: "#d9433f"
categories:
  hair: {chance: 0.97}
  beard: {title: Facial hair, chance: 0.14}
parts:
  short-top: {stack_on: head, sink: 3.5, size: [20, 6, 16], round: 3, colour: hair, option: hair-short, layer: hair}
  short-back: {hang_under: short-top, at: [0, 0, -0.44], sink: 4, size: [20, 11, 9], round: 2.5, colour: hair}
  short-fringe: {hang_under: short-top, at: [-0.5, 0, 0.6], sink: 2.5, size: [6, 3, 3], colour: hair}
  spiky-top: {stack_on: head, sink: 3.5, size: [20, 6, 16], round: 3, colour: hair, option: hair-spiky, layer: hair}
  spiky-back: {hang_under: spiky-top, at: [0, 0, -0.44], sink: 4, size: [20, 10, 9], round: 2.5, colour: hair}
  spike: {stack_on: spiky-top, at: [0.55, 0, 0], sink: 3, rotate: [-20, 0, -38], size: [8, 9, 9], form: cone, colour: hair, pair: true, layer: high-hair}
  crest: {stack_on: spiky-top, at: [0, 0, 0.3], sink: 2, rotate: [10, 0, 0], size: [9, 8, 9], form: cone, colour: hair, layer: high-hair}
  back-spike: {stack_on: spiky-top, at: [0, 0, -0.5], sink: 3, rotate: [-66, 0, 0], size: [10, 10, 8], form: cone, colour: hair, layer: high-hair}
  long-top: {stack_on: head, sink: 3.5, size: [20, 6, 16], round: 3, colour: hair, option: hair-long, layer: hair}
  long-back: {hang_under: long-top, at: [0, 0, -0.55], sink: 4, size: [20, 18, 8], round: 2.5, colour: hair}
  lock: {hang_under: long-top, at: [0.9, 0, -0.15], sink: 2, size: [3, 11, 5], round: 0.5, colour: hair, pair: true}
  bunch-top: {stack_on: head, sink: 3.5, size: [20, 6, 16], round: 3, colour: hair, option: hair-bunches, layer: hair}
  bunch-back: {hang_under: bunch-top, at: [0, 0, -0.44], sink: 4, size: [20, 11, 9], round: 2.5, colour: hair}
  bunch: {left_of: bunch-top, at: [0, -0.2, -0.3], from: [0, 0.6, 0], sink: 1, rotate: [0, 0, 16], size: [6, 12, 6], form: ball, colour: hair, pair: true}
  bob-top: {stack_on: head, sink: 4.5, size: [20, 7, 16], round: 3, colour: hair, option: hair-bob, layer: hair}
  bob-back: {hang_under: bob-top, at: [0, 0, -0.4], sink: 4, size: [22, 14, 11], round: 2.5, colour: hair}
  pony-top: {stack_on: head, sink: 3.5, size: [20, 6, 16], round: 3, colour: hair, option: hair-ponytail, layer: hair}
  pony-back: {hang_under: pony-top, at: [0, 0, -0.44], sink: 4, size: [20, 10, 9], round: 2.5, colour: hair}
  pony-tie: {behind: pony-top, at: [0, 0.2, 0], sink: 1.5, size: [4, 4, 3], colour: accent}
  ponytail: {behind: pony-tie, from: [0, 0.55, 0], sink: 1, rotate: [12, 0, 0], size: [7, 15, 6], form: ball, colour: hair}
  bun-top: {stack_on: head, sink: 3.5, size: [20, 6, 16], round: 3, colour: hair, option: hair-bun, layer: hair}
  bun-back: {hang_under: bun-top, at: [0, 0, -0.44], sink: 4, size: [20, 10, 9], round: 2.5, colour: hair}
  bun-tie: {stack_on: bun-top, at: [0, 0, -0.2], sink: 1, size: [6, 2, 6], colour: accent, layer: high-hair}
  bun: {stack_on: bun-tie, sink: 1, size: [8, 6, 8], form: ball, colour: hair}
  afro-top: {stack_on: head, sink: 3.5, size: [20, 6, 16], round: 3, colour: hair, option: hair-afro, layer: hair}
  afro-back: {hang_under: afro-top, at: [0, 0, -0.5], sink: 4, size: [24, 13, 12], form: ball, colour: hair}
  afro: {inside: afro-top, at: [0, -0.2, -0.4], size: [26, 16, 20], form: ball, colour: hair, layer: high-hair}
  mohawk: {stack_on: head, at: [0, 0, -0.1], sink: 7, size: [4, 14, 19], form: ball, colour: hair, option: hair-mohawk, layer: high-hair}
  braid-top: {stack_on: head, sink: 3.5, size: [20, 6, 16], round: 3, colour: hair, option: hair-braids, layer: hair}
  braid-back: {hang_under: braid-top, at: [0, 0, -0.44], sink: 4, size: [20, 12, 9], round: 2.5, colour: hair}
  braid: {hang_under: braid-back, at: [0.95, 0, 0.2], sink: 4, size: [4, 11, 4], round: 1, colour: hair, pair: true}
  braid-tie: {inside: braid, paint: {y: [-0.65, -0.3]}, colour: accent}
  curl-top: {stack_on: head, sink: 3.5, size: [20, 6, 16], round: 3, colour: hair, option: hair-curly, layer: hair}
  curl-back: {hang_under: curl-top, at: [0, 0, -0.44], sink: 4, size: [20, 11, 9], round: 2.5, colour: hair}
  high-curl: {inside: curl-top, at: [0.4, 0.5, 0.1], size: [10, 8, 14], form: ball, colour: hair, pair: true, layer: high-hair}
  side-curl: {inside: curl-top, at: [0.9, -0.8, -0.2], size: [7, 7, 9], form: ball, colour: hair, pair: true, layer: high-hair}
  low-curl: {inside: curl-back, at: [0.9, -0.6, -0.2], size: [7, 7, 9], form: ball, colour: hair, pair: true}
  quiff-top: {stack_on: head, sink: 3.5, size: [20, 6, 16], round: 3, colour: hair, option: hair-quiff, layer: hair}
  quiff-back: {hang_under: quiff-top, at: [0, 0, -0.44], sink: 4, size: [20, 9, 9], round: 2.5, colour: hair}
  quiff: {inside: quiff-top, at: [0.15, 0.8, 0.6], rotate: [-25, 0, 14], size: [12, 7, 12], form: ball, colour: hair, layer: high-hair}
  crop: {inside: head, paint: {y: [0.6, 1]}, colour: hair, option: hair-cropped}
  crop-back: {inside: head, paint: {y: [-0.4, 1], z: [-1, -0.1]}, colour: hair, option: hair-cropped}

  jaw: {inside: head, paint: {y: [-1, -0.6], z: [-0.2, 1]}, colour: hair, option: beard}
  sideburn: {inside: head, paint: {x: [0.74, 1], y: [-1, 0.2], z: [-0.2, 0.35]}, colour: hair, pair: true, option: beard}
  beard: {inside: head, at: [0, -1, 0.45], shift: [0, -0.5, 0], size: [12, 4, 6], form: ball, colour: hair, option: beard}
  long-jaw: {inside: head, paint: {y: [-1, -0.36], z: [-0.1, 1]}, colour: hair, option: beard-long}
  long-beard: {inside: head, at: [0, -1, 0.45], from: [0, -1, 0], rotate: [172, 0, 0], size: [14, 10, 5], form: cone, top: 0.1, colour: hair, option: beard-long}
  goatee: {inside: head, at: [0, -1, 0.55], from: [0, -1, 0], rotate: [170, 0, 0], size: [5, 5, 4], form: cone, top: 0.2, colour: hair, option: beard-goatee}
  moustache: {front_of: head, at: [0, -0.44, 0], pixels: [.xxxxxx., xx....xx], colour: hair, option: beard-moustache}
  handlebar: {front_of: head, at: [0, -0.31, 0], pixels: [x..........x, .xxxxxxxxxx.], colour: hair, option: beard-handlebar}
  chop: {inside: head, paint: {x: [0.6, 1], y: [-1, -0.4], z: [-0.1, 1]}, colour: hair, pair: true, option: beard-sideburns}
  chop-top: {inside: head, paint: {x: [0.74, 1], y: [-1, 0.4], z: [-0.1, 0.35]}, colour: hair, pair: true, option: beard-sideburns}
