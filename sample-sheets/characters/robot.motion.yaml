# A robot marches stiffly: it holds each pose, rocks from side to side, and never swings its arms.
version: 2
skeleton: robot
poses:
  stand: {}
  scan: {turn: {head: [0, 14, 0]}, stretch: {neck: [0, -1, 0]}}
  lift: {turn: {torso: [0, 0, 5], head: [0, 0, -5], leg-left: [-38, 0, -5], foot-left: [38, 0, 0], leg-right: [8, 0, -5], arm: [-35, 0, 0]}, stretch: {leg-left: [0, -1, 0]}}
  stamp: {turn: {leg-left: [-24, 0, 0], foot-left: [24, 0, 0], leg-right: [24, 0, 0], foot-right: [-24, 0, 0], arm: [-35, 0, 0]}, stretch: {neck: [0, -1, 0]}}
  dash: {turn: {torso: [12, 0, 0], leg-left: [-55, 0, 0], leg-right: [35, 0, 0], arm: [45, 0, 15]}, move: [0, 1, 0]}
  tuck: {turn: {torso: [12, 0, 0], leg: [-12, 0, 0], arm: [45, 0, 15]}, stretch: {leg-right: [0, -2, 0]}}
  crouch: {stretch: {leg: [0, -3, 0], neck: [0, -1, 0]}}
  rise: {turn: {arm: [0, 0, 30]}}
  drop: {turn: {arm: [0, 0, 55], leg: [0, 0, 12]}}
  aim: {turn: {arm-right: [-70, 0, 0], hand-right: [70, 0, 0]}, stretch: {arm-right: [0, -2, 0]}, move: [0, 0, -2]}
  punch: {turn: {arm-right: [-80, 0, 0], hand-right: [100, 0, 0], arm-left: [30, 0, 10]}, stretch: {arm-right: [0, 2, 0]}}
  jolt: {turn: {torso: [-10, 0, 0], head: [0, 0, 12], arm: [0, 0, 50]}, move: [0, 0, -2]}
animations:
  idle:
    ms: 1400
    frames: 2
    keys:
      - {at: 0, pose: stand, ease: hold}
      - {at: 700, pose: scan, ease: hold}
  walk:
    ms: 720
    frames: 4
    keys:
      - {at: 0, pose: stamp, marks: [step]}
      - {at: 180, pose: lift, mirror: true}
      - {at: 360, pose: stamp, mirror: true, marks: [step]}
      - {at: 540, pose: lift}
  run:
    ms: 400
    frames: 4
    keys:
      - {at: 0, pose: dash}
      - {at: 100, pose: tuck, marks: [step]}
      - {at: 200, pose: dash, mirror: true}
      - {at: 300, pose: tuck, mirror: true, marks: [step]}
  jump:
    ms: 160
    frames: 2
    loop: once
    keys:
      - {at: 0, pose: crouch}
      - {at: 80, pose: rise}
  fall:
    ms: 240
    frames: 2
    keys:
      - {at: 0, pose: drop}
      - {at: 120, pose: rise}
  attack:
    ms: 400
    frames: 4
    loop: once
    keys:
      - {at: 0, pose: aim, ease: hold}
      - {at: 200, pose: punch, marks: [hit]}
      - {at: 300, pose: aim}
  hit:
    ms: 300
    frames: 3
    loop: once
    keys:
      - {at: 0, pose: jolt}
      - {at: 100, pose: jolt, mirror: true}
      - {at: 200, pose: stand}
