version: 1
palette:
  metal: ["#8fa3bf", "#d9a84f"]
  light: "#5ff0d0"
shape:
  height: [0.5, 2]
parts:
  body: {centre: [0, 0, 0], size: [14, 12, 10], round: 1, colour: metal, grow: [none, height, none]}
  head: {stack_on: body, size: [10, 8, 8], colour: metal, grow: [none, none, none]}
  eye: {front_of: head, at: [0.4, 0, 0], size: [2, 2, 1], colour: light, pair: true, dot: true}
  leg: {hang_under: body, at: [0.6, 0, 0], sink: 1, size: [4, 8, 4], colour: metal, pair: true}
  aerial: {stack_on: head, size: [2, 5, 2], colour: light, option: aerial}
