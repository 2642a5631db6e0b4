// Packs a folder's PNGs with free-tex-packer-core, on the terms that the other packers are given.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import packer from 'free-tex-packer-core';

export const ALGORITHMS = [
  { packer: 'MaxRectsBin', packerMethod: 'BestShortSideFit' },
  { packer: 'MaxRectsPacker', packerMethod: 'SmartArea' },
];

/** Writes the atlas. Returns its page, or false if the frames need more than one square of this side. */
export async function pack(folder, out, side, algorithm) {
  const images = readdirSync(folder).map((path) => ({ path, contents: readFileSync(join(folder, path)) }));
  // Its padding goes round each frame: 1 leaves 2 between frames, and 1 at each edge, which is not counted.
  const files = await packer.packAsync(images, {
    width: side, height: side, padding: 1, allowRotation: true, allowTrim: true, exporter: 'JsonArray', ...algorithm,
  });
  mkdirSync(out, { recursive: true });
  files.forEach((file) => writeFileSync(join(out, file.name), file.buffer));
  const pages = files.filter((file) => file.name.endsWith('.json')).map((file) => JSON.parse(file.buffer));
  return pages.length === 1 && { frames: pages[0].frames.length, w: pages[0].meta.size.w - 2, h: pages[0].meta.size.h - 2 };
}
