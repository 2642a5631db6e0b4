# x is the animal's left, y is up and z is forward. A unit is a pixel of a 48-pixel cell.
version: 2
include: [eyes, hats]
palette:
  fur: ["#ee8a3c", "#9aa3b8", "#5cb874", "#b98557", "#4d4863", "#e9dfd0", "#d9605c"]
  belly: ["#fff1dc", "#f7df9a"]
  paws: ["#5a3a3a", "#fff1dc", "#4a4a63"]
  tongue: "#f0708a"
  horn: ["#f7e3b0"]
  accent: ["#d9433f", "#3f8fd9", "#f0a63f", "#9a62d0"]
shape:
  length: [0.8, 1.15]
  bulk: [0.8, 1.4]
  legs: [0.6, 1.5]
  head: [0.8, 1.2]
  tail: [0.6, 1.2]
inks: {t: tongue}
categories:
  ears: {chance: 1}
  tail: {title: Tails, chance: 1}
  coat: {chance: 0.5}
  horns: {chance: 0.2}
  back: {chance: 0.35}
  collar: {chance: 0.3}
  hat: {title: Hats, chance: 0.1, random: [hat-crown, hat-bow, hat-top]}
  brows: {}
parts:
  body: {centre: [0, 0, -1], size: [10, 10, 17], round: 2, colour: fur, grow: [bulk, bulk, length]}
  chest: {front_of: body, at: [0, -0.1, 0], sink: 3, size: [8, 8, 4], round: 2, colour: belly}
  head: {stack_on: body, at: [0, 0, 0.8], sink: 3, size: [16, 13, 12], round: 3, colour: fur, grow: [head, head, head]}
  muzzle: {front_of: head, at: [0, -0.74, 0], sink: 2, size: [8, 5, 5], round: 1, colour: belly, soft: true}
  nose: {front_of: muzzle, at: [0, 0.5, 0], size: [2, 1, 1], colour: dark, dot: true}
  fore: {hang_under: body, at: [0.6, 0, 0.62], sink: 2, size: [4, 6, 4], colour: fur, grow: [bulk, legs, none], pair: true}
  fore-paw: {hang_under: fore, sink: 1, size: [4, 3, 4], colour: paws, grow: [bulk, none, none]}
  hind: {hang_under: body, at: [0.6, 0, -0.62], sink: 2, size: [4, 6, 4], colour: fur, grow: [bulk, legs, none], pair: true}
  hind-paw: {hang_under: hind, sink: 1, size: [4, 3, 4], colour: paws, grow: [bulk, none, none]}
  rump: {behind: body, at: [0, 0.4, 0], sink: 2, size: [2, 2, 2], colour: fur, grow: [none, none, tail]}

  pointed-ear: {stack_on: head, at: [0.62, 0, -0.1], sink: 2, size: [6, 5, 4], round: 0.5, colour: fur, pair: true, option: ears-pointed, layer: high-ears}
  ear-tip: {stack_on: pointed-ear, at: [0.3, 0, 0], sink: 0.5, size: [3, 3, 3], round: 0.5, colour: paws}
  floppy-ear: {left_of: head, at: [0, 0.7, 0], from: [0, 0.8, 0], sink: 1, rotate: [0, 0, 10], size: [3, 10, 5], round: 1, colour: paws, pair: true, option: ears-floppy, layer: ears}
  long-ear: {stack_on: head, at: [0.5, 0, -0.2], sink: 1, rotate: [-12, 0, -8], size: [4, 11, 3], round: 1, colour: fur, pair: true, option: ears-long, layer: high-ears}
  horn: {stack_on: head, at: [0.6, 0, -0.2], sink: 2, rotate: [-25, 0, -18], size: [3, 8, 3], round: 0.5, colour: horn, pair: true, option: horns, layer: high-ears}
  brush: {behind: rump, sink: 1, rotate: [42, 0, 0], size: [7, 7, 10], round: 2, colour: fur, option: tail-bushy}
  brush-tip: {behind: brush, sink: 2, size: [5, 5, 5], round: 1.5, colour: belly}
  whip: {behind: rump, sink: 1, rotate: [25, 0, 0], size: [3, 3, 7], colour: fur, option: tail-thin}
  whip-tip: {behind: whip, sink: 1, rotate: [45, 0, 0], size: [3, 3, 6], round: 0.5, colour: accent}
  puff: {behind: rump, sink: 1, size: [6, 6, 5], round: 2, colour: belly, option: tail-puff}
  wing: {stack_on: body, at: [0.7, 0, -0.2], sink: 2, rotate: [-25, 0, -50], size: [2, 11, 8], round: 1, colour: accent, pair: true, option: back-wings}
  saddle: {stack_on: body, at: [0, 0, -0.3], sink: 5, size: [11, 6, 6], round: 1, colour: accent, option: back-saddle}
  collar: {hang_under: head, sink: 1, size: [12, 3, 9], round: 1, colour: accent, option: collar}
  stripe: {inside: body, paint: {y: [-0.2, 1], z: [-0.6, -0.35]}, colour: paws, option: coat-striped}
  front-stripe: {inside: body, paint: {y: [-0.2, 1], z: [-0.1, 0.15]}, colour: paws, option: coat-striped}
  brow-stripe: {inside: head, paint: {x: [-0.15, 0.15], y: [0.3, 1]}, colour: paws, option: coat-striped}
  blaze: {inside: head, paint: {x: [-0.2, 0.2], z: [0, 1]}, colour: belly, option: coat-patched}
  flank-patch: {inside: body, paint: {y: [-0.3, 1], z: [-0.7, -0.1]}, colour: belly, option: coat-patched}
  open-mouth: {front_of: muzzle, at: [0, -0.5, 0], pixels: [xxxx, .tt.], colour: dark, option: mouth-open, emotes: [talk]}
  panting-tongue: {front_of: muzzle, at: [0, -0.6, 0], pixels: [xx, xx], colour: tongue, option: mouth-tongue, emotes: [silly, happy]}
