// Paints the sheets of one module: paint.cjs FILE OUT. It writes OUT/painted.json, and each sheet's pixels as OUT/N.rgba.
const fs = require('node:fs');
const path = require('node:path');
const { createEngine } = require('./engine.cjs');
const { filesRead, loader, placeOf } = require('./modules.cjs');

const [file, out] = process.argv.slice(2);
const exit = process.exit.bind(process);
Error.stackTraceLimit = 50;

function run(firstShade) {
  const engine = createEngine(firstShade);
  try {
    loader(engine.standIns)(file);
    const sheets = engine.sheets().map(({ image, ...sheet }, i) => {
      fs.writeFileSync(path.join(out, `${i}.rgba`), engine.paint(image));
      return { ...sheet, name: String(image.name ?? 'sheet'), size: [image.width, image.height] };
    });
    return { engine, sheets };
  } catch (error) {
    const denied = error?.code === 'ERR_ACCESS_DENIED';
    const message = denied ? 'A painted sheet may only read its own project. It may not write, or start a program' : String(error?.message ?? error);
    return { engine, error: { message, ...placeOf(error) } };
  }
}

// The engine's documents do not say where a ramp's index starts, and their one example reads index 1 of a ramp of one colour.
let result = run(0);
const { any, zero, pastEnd } = result.engine.shades;
if (pastEnd && !zero) {
  result = run(1);
  result.engine.warnings.add('Its ramps were counted from 1, since it reads one past the end of a ramp. Check its colours against the game.');
} else if (any && !zero) {
  result.engine.warnings.add('Its ramps were counted from 0, though it never reads that colour. Check its colours against the game.');
}

const { engine, sheets, error } = result;
fs.writeFileSync(path.join(out, 'painted.json'), JSON.stringify({ sheets, error, warnings: [...engine.warnings], files: filesRead() }));
// A timer that the module started would keep Node alive.
exit(0);
