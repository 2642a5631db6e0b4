// Prints the smallest page that free-tex-packer-core makes of a folder's PNGs, as: frames width height.
// It packs into the bin that it is given, so the smallest square that holds everything is searched for.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import packer from 'free-tex-packer-core';

const [folder, least] = process.argv.slice(2);
const images = readdirSync(folder).map((path) => ({ path, contents: readFileSync(join(folder, path)) }));

async function pageIn(side, algorithm) {
  // Its padding goes round each frame: 1 leaves 2 between frames, and 1 at each edge, which is not counted.
  const files = await packer.packAsync(images, {
    width: side, height: side, padding: 1, allowRotation: true, allowTrim: true, exporter: 'JsonArray', ...algorithm,
  });
  const pages = files.filter((file) => file.name.endsWith('.json')).map((file) => JSON.parse(file.buffer));
  return pages.length === 1 && { frames: pages[0].frames.length, w: pages[0].meta.size.w - 2, h: pages[0].meta.size.h - 2 };
}

let best;
for (const algorithm of [
  { packer: 'MaxRectsBin', packerMethod: 'BestShortSideFit' },
  { packer: 'MaxRectsPacker', packerMethod: 'SmartArea' },
]) {
  let low = Number(least);
  let high = Math.ceil(low * 1.2);
  while (high - low > 1) {
    const side = (low + high) >> 1;
    const page = await pageIn(side, algorithm);
    if (page && (!best || page.w * page.h < best.w * best.h)) best = page;
    if (page) high = side;
    else low = side;
  }
}
console.log(best.frames, best.w, best.h);
