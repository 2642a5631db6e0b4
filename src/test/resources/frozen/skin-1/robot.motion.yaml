version: 1
skeleton: robot
poses:
  stride: {turn: {leg-left: [-30, 0, 0], leg-right: [30, 0, 0]}}
animations:
  robot_walk:
    ms: 600
    frames: 4
    keys:
      - {at: 0, pose: stride, ease: in-out, marks: [step]}
      - {at: 300, pose: stride, mirror: true, ease: in-out, marks: [step]}
