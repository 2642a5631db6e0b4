// Packs a folder's PNGs once: pack-once.mjs FOLDER OUT. With no arguments, it prints the command that runs it.
import { ALGORITHMS, pack } from './packing.mjs';

const [folder, out] = process.argv.slice(2);
console.log(folder ? (await pack(folder, out, 512, ALGORITHMS[0])).frames : process.argv.join('\n'));
