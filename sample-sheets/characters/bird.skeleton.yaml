# A mouth is the lower half of the beak, which talking opens.
version: 2
include: [eyes, hats]
palette:
  feathers: ["#f7d75a", "#fff4e4", "#5fa0e8", "#e0584f", "#5cb874", "#4d4863"]
  breast: ["#fff4e4", "#f5b06a", "#f7d75a"]
  wings: ["#e8a83c", "#8a6a52", "#3f6fb8", "#b8c0d4"]
  beak: ["#f0863a", "#f7c03f"]
  crest: ["#e0454a", "#f0863a", "#3fb0ad"]
shape:
  bulk: [0.8, 1.3]
  legs: [0.6, 1.5]
  neck: [0.5, 1.8]
  head: [0.85, 1.1]
categories:
  crest: {chance: 0.8}
  tail: {title: Tails, usual: tail-short, chance: 0.8}
  beak: {usual: beak-pointed, chance: 0.5}
  mouth: {usual: mouth-shut}
  brows: {}
  hat: {title: Hats, chance: 0.12, random: [hat-crown, hat-bow, hat-top, hat-pirate]}
parts:
  body: {centre: [0, 0, -1], size: [16, 13, 17], form: ball, colour: feathers, grow: [bulk, bulk, bulk]}
  breast: {inside: body, paint: {x: [-0.55, 0.55], y: [-1, 0.4], z: [0.35, 1]}, colour: breast}
  neck: {stack_on: body, at: [0, 0, 0.3], sink: 5, size: [7, 4, 7], round: 1, colour: feathers, grow: [none, neck, none]}
  head: {stack_on: neck, sink: 2, size: [16, 13, 13], round: 3, colour: feathers, soft: true, grow: [head, head, head]}
  wing: {left_of: body, at: [0, 0.35, 0], from: [0, 0.7, 0.2], sink: 1.5, rotate: [22, 0, 8], size: [3, 10, 10], form: ball, colour: wings, pair: true, over: head}
  leg: {hang_under: body, at: [0.38, 0, 0], sink: 2, size: [2, 6, 2], colour: beak, grow: [none, legs, none], pair: true}
  foot: {hang_under: leg, from: [0, 0, -0.4], size: [4, 1, 5], colour: beak, grow: [none, none, none]}
  rump: {behind: body, at: [0, 0.15, 0], sink: 4, size: [2, 2, 2], colour: feathers}
  pointed-beak: {inside: head, at: [0, -0.34, 0.8], from: [0, -1, 0], rotate: [90, 0, 0], size: [6, 7, 4], form: cone, top: 0.15, colour: beak, option: beak-pointed}
  bill: {front_of: head, at: [0, -0.38, 0], sink: 2, size: [8, 2, 6], round: 0.7, colour: beak, option: beak-duck}
  shut-jaw: {front_of: head, at: [0, -0.56, 0], sink: 2.5, size: [4, 1, 4], colour: beak, option: mouth-shut}
  open-jaw: {front_of: head, at: [0, -0.6, 0], sink: 2, rotate: [30, 0, 0], size: [4, 2, 4], colour: heart, option: mouth-open, emotes: [talk]}
  comb: {stack_on: head, at: [0, 0, 0.25], sink: 2, size: [4, 7, 6], form: ball, colour: crest, option: crest-comb, layer: high-hair}
  comb-back: {stack_on: head, at: [0, 0, -0.35], sink: 2, size: [4, 5, 6], form: ball, colour: crest, option: crest-comb, layer: high-hair}
  crest-feather: {stack_on: head, at: [0.1, 0, 0], sink: 2, rotate: [-35, 0, -24], size: [4, 9, 4], form: ball, colour: crest, pair: true, option: crest-feathers, layer: high-hair}
  owl-tuft: {stack_on: head, at: [0.55, 0, 0], sink: 3, rotate: [0, 0, -32], size: [6, 8, 6], form: cone, colour: wings, pair: true, option: crest-owl, layer: high-hair}
  short-tail: {inside: rump, from: [0, -1, 0], rotate: [-62, 0, 0], size: [9, 9, 6], form: cone, top: 0.2, colour: wings, option: tail-short}
  fan-feather: {inside: rump, from: [0, -1, 0], rotate: [-42, 0, 0], size: [5, 13, 5], form: ball, colour: wings, option: tail-fan}
  side-feather: {inside: rump, from: [0, -1, 0], rotate: [-55, 0, -38], size: [5, 12, 4], form: ball, colour: crest, pair: true, option: tail-fan}
  long-tail: {inside: rump, from: [0, -1, 0], rotate: [-88, 0, 0], size: [6, 13, 4], form: ball, colour: crest, option: tail-long}
