// Prints the smallest page that free-tex-packer-core makes of a folder's PNGs, and three times of its quicker algorithm,
// as: frames width height ms ms ms. It packs into the bin that it is given, so the smallest square that holds everything
// is searched for. That search is not timed.
import { ALGORITHMS, pack } from './packing.mjs';

const [folder, least, out] = process.argv.slice(2);

let best;
let quickest;
for (const algorithm of ALGORITHMS) {
  let low = Number(least);
  let high = Math.ceil(low * 1.2);
  while (high - low > 1) {
    const side = (low + high) >> 1;
    const page = await pack(folder, out, side, algorithm);
    if (page && (!best || page.w * page.h < best.w * best.h)) best = page;
    if (page) high = side;
    else low = side;
  }
  const times = [];
  while (times.length < 3) {
    const start = performance.now();
    await pack(folder, out, high, algorithm);
    times.push(performance.now() - start);
  }
  times.sort((one, other) => one - other);
  if (!quickest || times[1] < quickest[1]) quickest = times;
}
console.log(best.frames, best.w, best.h, ...quickest);
