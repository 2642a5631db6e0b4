// Written by SpriteStage. The next export replaces this file.
import { defineSpriteSheet } from "@spawnite/engine/2d";
import image from "./knight.png";
import data from "./knight.json";

export const knightSheet = defineSpriteSheet({
  image,
  data,
  pixelsPerMetre: 16,
  clips: {
    "walk-left": { marks: { step: 1 } },
    jump: {},
  },
});

/** The frames of each clip on which each mark fires. */
export const knightMarks = {
  "walk-left": { step: [1] },
} as const;
