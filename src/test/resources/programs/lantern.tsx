import { definePalette, definePixelTexture, Entity, type Position } from "@spawnite/engine";
import { ClipLoopMode, defineSpriteSheet, Sprite } from "@spawnite/engine/2d";
import { useMemo } from "react";
import { Side } from "./sizes";

const { glow } = definePalette({ ramps: { glow: ["#402010", "#ffcc33"] } }).ramps;

const image = definePixelTexture({
    name: "lantern",
    width: 3 * Side.Frame,
    height: Side.Frame,
    paint: ({ color, alpha, size: [width, height] }): void => {
        for (let i = 0; i < width * height; i++) {
            const [x, y] = [i % width, Math.floor(i / width)];
            const lit = y >= 5 - Math.floor(x / Side.Frame) * 2 && x % 2 === 0;
            color.setPixel(x, y, glow[lit ? 1 : 0]);
            alpha.setPixel(x, y, x % Side.Frame < 2 ? 0 : y === 0 ? 0.5 : 1);
        }
    },
});

export const lantern = defineSpriteSheet({
    image,
    frameSize: [Side.Frame, Side.Frame],
    columns: 3,
    clips: {
        burn: { frames: [1, 2, 1], durationSeconds: 0.25 },
        light: { frames: [0, 1], durationSeconds: 0.1, loop: ClipLoopMode.Once, marks: { spark: 1 } },
    },
});

export function Lantern({ at }: { at: Position }) {
    const clip = useMemo<string>(() => "burn", []);
    return <Entity position={at}><Sprite sheet={lantern} clip={clip} /></Entity>;
}
