# A bird struts, and its head jerks forward with each step.
version: 2
skeleton: bird
poses:
  stand: {}
  bob: {stretch: {body: [0, -1, 0]}, turn: {rump: [10, 0, 0]}}
  strut: {turn: {body: [0, 0, 6], neck: [32, 0, -6], head: [-32, 0, 0], leg-left: [-36, 0, -6], foot-left: [36, 0, 0], leg-right: [30, 0, -6], rump: [0, 18, 0]}}
  balance: {turn: {neck: [-14, 0, 0], head: [14, 0, 0]}, stretch: {leg-right: [0, -2, 0]}}
  flap: {turn: {body: [16, 0, 0], head: [-16, 0, 0], wing: [0, 0, 100], leg-left: [-55, 0, 0], leg-right: [35, 0, 0]}, move: [0, 2, 0]}
  beat: {turn: {body: [16, 0, 0], head: [-16, 0, 0], wing: [0, 0, 25], leg: [-16, 0, 0]}}
  crouch: {stretch: {leg: [0, -3, 0]}, turn: {neck: [-20, 0, 0], head: [10, 0, 0]}}
  glide: {turn: {wing: [0, 0, 105], leg: [30, 0, 0]}}
  row: {turn: {wing: [0, 0, 50], leg: [10, 0, 0]}}
  peck: {turn: {body: [22, 0, 0], neck: [30, 0, 0], head: [-25, 0, 0], leg: [-22, 0, 0], wing: [0, 0, 35]}, move: [0, 0, -1]}
  startle: {turn: {body: [-14, 0, 0], wing: [0, 0, 75], leg: [14, 0, 0]}, move: [0, 0, -1]}
animations:
  idle:
    ms: 1000
    frames: 2
    keys:
      - {at: 0, pose: stand}
      - {at: 500, pose: bob}
  walk:
    ms: 560
    frames: 8
    keys:
      - {at: 0, pose: strut, marks: [step]}
      - {at: 140, pose: balance}
      - {at: 280, pose: strut, mirror: true, marks: [step]}
      - {at: 420, pose: balance, mirror: true}
  run:
    ms: 400
    frames: 4
    keys:
      - {at: 0, pose: flap}
      - {at: 100, pose: beat, marks: [step]}
      - {at: 200, pose: flap, mirror: true}
      - {at: 300, pose: beat, marks: [step]}
  jump:
    ms: 160
    frames: 2
    loop: once
    keys:
      - {at: 0, pose: crouch}
      - {at: 80, pose: glide}
  fall:
    ms: 200
    frames: 2
    keys:
      - {at: 0, pose: glide}
      - {at: 100, pose: row}
  attack:
    ms: 400
    frames: 5
    loop: once
    keys:
      - {at: 0, pose: crouch, ease: hold}
      - {at: 160, pose: peck, ease: in, marks: [hit]}
      - {at: 320, pose: stand}
  hit:
    ms: 300
    frames: 3
    loop: once
    keys:
      - {at: 0, pose: startle, ease: in}
      - {at: 200, pose: bob}
