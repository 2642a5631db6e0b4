version: 2
include: [trim]
palette: {hide: "#d9504e"}
categories:
  eyes: {usual: eyes-open}
parts:
  body: {centre: [0, 0, 0], size: [20, 18, 16], form: ball, colour: hide, soft: true}
  belly: {inside: body, paint: {y: [-1, -0.4], z: [0, 1]}, colour: bone}
  eye: {front_of: body, at: [0.4, 0.1, 0], pixels: [xx, xb], colour: dark, pair: true, option: eyes-open}
  lid: {front_of: body, at: [0.4, 0.1, 0], pixels: [.., xx], colour: dark, pair: true, option: eyes-shut, emotes: [blink]}
  spare: none
