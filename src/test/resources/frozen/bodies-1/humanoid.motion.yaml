# A turn is degrees about x, y and z. About x, more than 0 tips a part's top forward and swings a hanging one back.
version: 1
skeleton: humanoid
poses:
  stand: {}
  breathe: {stretch: {torso: [0, -1, 0]}, turn: {cape: [5, 0, 0]}}
  stride:
    turn: {leg-left: [-34, 0, 0], boot-left: [20, 0, 0], leg-right: [34, 0, 0], arm-left: [32, 0, 0], arm-right: [-32, 0, 0], cape: [16, 0, 0]}
    stretch: {torso: [0, -1, 0], leg-right: [0, -1, 0]}
  pass: {turn: {cape: [8, 0, 0]}, stretch: {leg-right: [0, -2, 0]}}
  leap:
    turn: {torso: [12, 0, 0], head: [-12, 0, 0], leg-left: [-62, 0, 0], leg-right: [45, 0, 0], arm-left: [50, 0, 12], arm-right: [-65, 0, -12], cape: [45, 0, 0]}
    move: [0, 1, 0]
  land:
    turn: {torso: [12, 0, 0], head: [-12, 0, 0], leg-left: [-8, 0, 0], leg-right: [-15, 0, 0], arm-left: [0, 0, 12], arm-right: [0, 0, -12], cape: [30, 0, 0]}
    stretch: {torso: [0, -1, 0], leg-right: [0, -3, 0]}
  crouch: {stretch: {torso: [0, -1, 0], leg: [0, -2, 0]}, turn: {arm-left: [30, 0, 15], arm-right: [30, 0, -15]}}
  rise: {turn: {arm-left: [0, 0, 70], arm-right: [0, 0, -70], leg-left: [-40, 0, 0], leg-right: [15, 0, 0]}, stretch: {leg-left: [0, -2, 0]}}
  drop: {turn: {arm-left: [0, 0, 100], arm-right: [0, 0, -100], leg-left: [-15, 0, 12], leg-right: [15, 0, -12], cape: [55, 0, 0]}}
  flail: {turn: {arm-left: [0, 0, 75], arm-right: [0, 0, -75], leg-left: [15, 0, 12], leg-right: [-15, 0, -12], cape: [70, 0, 0]}}
  wind-up: {turn: {torso: [0, -25, 0], head: [0, 25, 0], arm-right: [-110, 0, -30], arm-left: [-20, 0, 15], leg-left: [-15, 0, 0], leg-right: [15, 0, 0]}, move: [0, 0, -1]}
  strike:
    turn: {torso: [0, 25, 0], head: [0, -25, 0], arm-right: [-55, 0, 0], hand-right: [85, 0, 0], arm-left: [40, 0, 15], leg-left: [25, 0, 0], leg-right: [-30, 0, 0], cape: [30, 0, 0]}
    stretch: {torso: [0, -1, 0]}
  recoil: {turn: {torso: [-14, 0, 0], arm-left: [-40, 0, 35], arm-right: [-40, 0, -35], leg-left: [-20, 0, 0], leg-right: [14, 0, 0]}, stretch: {torso: [0, -1, 0]}, move: [0, 0, -2]}
animations:
  humanoid_idle:
    ms: 1200
    frames: 2
    keys:
      - {at: 0, pose: stand}
      - {at: 600, pose: breathe}
  humanoid_walk:
    ms: 640
    frames: 8
    keys:
      - {at: 0, pose: stride, marks: [step]}
      - {at: 160, pose: pass}
      - {at: 320, pose: stride, mirror: true, marks: [step]}
      - {at: 480, pose: pass, mirror: true}
  humanoid_run:
    ms: 480
    frames: 6
    keys:
      - {at: 0, pose: leap}
      - {at: 160, pose: land, marks: [step]}
      - {at: 240, pose: leap, mirror: true}
      - {at: 400, pose: land, mirror: true, marks: [step]}
  humanoid_jump:
    ms: 160
    frames: 2
    loop: once
    keys:
      - {at: 0, pose: crouch}
      - {at: 80, pose: rise}
  humanoid_fall:
    ms: 240
    frames: 2
    keys:
      - {at: 0, pose: drop}
      - {at: 120, pose: flail}
  humanoid_attack:
    ms: 480
    frames: 6
    loop: once
    keys:
      - {at: 0, pose: crouch, ease: out}
      - {at: 160, pose: wind-up, ease: in}
      - {at: 240, pose: strike, ease: in, marks: [hit]}
      - {at: 440, pose: stand}
  humanoid_hit:
    ms: 300
    frames: 3
    loop: once
    keys:
      - {at: 0, pose: recoil, ease: in}
      - {at: 200, pose: breathe}
