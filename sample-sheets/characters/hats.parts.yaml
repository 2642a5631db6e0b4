# Hats and hoods for a part called head, of about 18 × 14 × 14.
version: 2
palette:
  accent: ["#d9433f", "#3f6fd0", "#7f4fc0", "#3d9a62", "#ee8a3a", "#5a449e"]
  leather: ["#7a4a32", "#4d3a44", "#a06a3c"]
  metal: ["#b8c4d6", "#e6bf5c", "#7d86a3"]
  gold: "#f7cf4f"
  straw: "#e8c878"
  black: "#3d3652"
  white: "#fffaf0"
categories:
  hat: {title: Hats and hoods}
parts:
  brim: {stack_on: head, sink: 0.5, size: [27, 2.6, 23], form: cone, top: 0.85, colour: accent, option: hat-wizard, hides: [high-hair, high-ears]}
  cone: {stack_on: brim, sink: 1, size: [16, 5, 15], form: cone, top: 0.5, colour: accent}
  band: {inside: cone, paint: {y: [-1, -0.05]}, colour: gold}
  tip: {stack_on: cone, sink: 1.5, rotate: [-10, 0, -52], size: [7, 7, 7], form: cone, colour: accent}
  helm: {stack_on: head, sink: 3, size: [22, 6, 18], round: 2.5, colour: metal, option: hat-helmet, hides: [hair, high-hair, ears, high-ears]}
  neck-guard: {hang_under: helm, at: [0, 0, -0.4], sink: 3, size: [22, 12, 11], round: 2, colour: metal}
  plume: {stack_on: helm, at: [0, 0, -0.3], sink: 2, size: [4, 7, 14], form: ball, colour: accent}
  cap: {stack_on: head, sink: 2.5, size: [22, 6, 18], round: 2.5, colour: accent, option: hat-cap, hides: [high-hair]}
  peak: {front_of: cap, at: [0, -0.4, 0], sink: 3, rotate: [-14, 0, 0], size: [16, 1.5, 7], colour: white}
  crown: {stack_on: head, size: [12, 4, 11], colour: gold, option: hat-crown, hides: [high-hair]}
  point: {stack_on: crown, at: [0.8, 0, 0.7], size: [2, 2, 2], colour: gold, pair: true}
  back-point: {stack_on: crown, at: [0.8, 0, -0.7], size: [2, 2, 2], colour: gold, pair: true}
  middle-point: {stack_on: crown, at: [0, 0, 0.7], size: [2, 3, 2], colour: gold}
  jewel: {front_of: crown, at: [0, 0.2, 0], pixels: [xx], colour: accent}
  hood: {stack_on: head, sink: 3, size: [22, 7, 18], round: 3, colour: accent, option: hat-hood, hides: [hair, high-hair, ears, high-ears]}
  hood-back: {hang_under: hood, at: [0, 0, -0.35], sink: 4, size: [22, 16, 12], round: 2.5, colour: accent}
  hood-tip: {stack_on: hood, at: [0, 0, -0.5], sink: 4, rotate: [-55, 0, 0], size: [10, 9, 9], form: cone, colour: accent}
  top-brim: {stack_on: head, size: [22, 2, 20], form: cone, top: 1, colour: black, option: hat-top, hides: [high-hair, high-ears]}
  top-crown: {stack_on: top-brim, sink: 1, size: [16, 7, 14], form: cone, top: 1, colour: black}
  top-band: {inside: top-crown, paint: {y: [-1, -0.25]}, colour: accent}
  straw-brim: {stack_on: head, sink: 1, size: [30, 3, 26], form: cone, top: 0.7, colour: straw, option: hat-straw, hides: [high-hair, high-ears]}
  straw-crown: {stack_on: straw-brim, sink: 1, size: [18, 5, 16], form: cone, top: 0.75, colour: straw}
  straw-band: {inside: straw-crown, paint: {y: [-1, -0.1]}, colour: accent}
  beanie: {stack_on: head, sink: 3, size: [22, 8, 18], round: 3, colour: accent, option: hat-beanie, hides: [high-hair, high-ears]}
  beanie-rim: {inside: beanie, paint: {y: [-1, -0.3]}, colour: white}
  bobble: {stack_on: beanie, sink: 1, size: [5, 5, 5], form: ball, colour: white}
  pirate-cap: {stack_on: head, sink: 3, size: [22, 6, 18], round: 2.5, colour: black, option: hat-pirate, hides: [high-hair, high-ears]}
  bicorne: {inside: pirate-cap, at: [0, 0.7, 0.5], size: [18, 10, 10], round: 3, colour: black}
  bicorne-corner: {inside: pirate-cap, at: [0.5, 0, 0.2], from: [0, -1, 0], rotate: [0, 0, -72], size: [8, 10, 12], form: cone, top: 0.1, colour: black, pair: true}
  bicorne-trim: {inside: bicorne, paint: {y: [0.75, 1]}, colour: gold}
  skull: {front_of: bicorne, at: [0, -0.1, 0], pixels: [xxxx, .xx., x..x], colour: white}
  bandana: {stack_on: head, sink: 3, size: [21, 5.6, 17], round: 2, colour: accent, option: hat-bandana, hides: [high-hair]}
  bandana-spot: {front_of: bandana, at: [0.4, 0, 0], pixels: [x..., ...x], colour: white, pair: true}
  bandana-knot: {behind: bandana, at: [0.5, -0.6, 0], from: [0, 0.6, 0], sink: 1, rotate: [25, 0, 35], size: [3, 7, 3], colour: accent}
  viking-helm: {stack_on: head, sink: 3, size: [22, 7, 18], round: 3, colour: metal, option: hat-viking, hides: [high-hair, high-ears]}
  viking-rim: {inside: viking-helm, paint: {y: [-1, -0.4]}, colour: leather}
  viking-horn: {inside: viking-helm, at: [0.95, -0.3, 0], from: [0, -1, 0], rotate: [0, 0, -28], size: [5, 8.5, 5], form: cone, top: 0.15, colour: white, pair: true}
  chef-band: {stack_on: head, size: [16, 4, 14], form: cone, top: 1, colour: white, option: hat-chef, hides: [high-hair, high-ears]}
  chef-puff: {stack_on: chef-band, sink: 1.5, size: [20, 7, 17], form: ball, colour: white}
  beret: {stack_on: head, at: [0.15, 0, 0], sink: 1, rotate: [0, 0, -10], size: [24, 6, 20], form: ball, colour: accent, option: hat-beret, hides: [high-hair, high-ears]}
  beret-stalk: {stack_on: beret, sink: 1, size: [2, 2, 2], colour: black}
  bow: {stack_on: head, at: [0, 0, 0.4], shift: [0, 1.5, 0], size: [2, 3, 3], colour: gold, option: hat-bow, hides: [high-hair]}
  bow-loop: {inside: bow, at: [1, 0, 0], from: [0, 0.8, 0], rotate: [0, 0, 100], size: [8, 7, 5], form: cone, top: 0.2, colour: accent, pair: true}
