// The part of the engine's interface that an exported module uses, as its documentation describes it.
declare module "*.png" {
  const url: string;
  export default url;
}

declare module "@spawnite/engine/2d" {
  export enum ClipLoopMode { Loop, Once, PingPong }

  interface Size { w: number; h: number }
  interface Point { x: number; y: number }
  interface Frame { frame: Point & Size; rotated: boolean; spriteSourceSize: Point & Size; sourceSize: Size; duration: number; pivot?: Point }
  interface Tag { name: string; from: number; to: number; direction: string; repeat?: string }
  interface Clip { frames?: number[]; durationSeconds?: number; loop?: ClipLoopMode; marks?: Record<string, number> }

  export function defineSpriteSheet<Name extends string>(sheet: {
    image: string;
    data: { frames: Frame[]; meta: { size: Size; frameTags: Tag[] } };
    pixelsPerMetre?: number;
    clips?: Record<Name, Clip>;
  }): { readonly clips: readonly Name[] };
}
