// Small stand-ins for the parts of the Spawnite engine that a painted sheet uses.
const { limited } = require('./modules.cjs');

const MOST_PIXELS = 4096 * 4096;
const SHEET_OPTIONS = ['image', 'frameSize', 'columns', 'clips', 'durationSeconds'];
const CLIP_OPTIONS = ['frames', 'durationSeconds', 'loop', 'marks'];
const ClipLoopMode = { Loop: 'loop', Once: 'once', PingPong: 'pingpong' };

const unsupported = (name) => `${name} is unsupported: SpriteStage has only small stand-ins for the engine`;
const isCount = (value) => Number.isInteger(value) && value > 0;

function check(condition, complaint) {
  if (!condition) throw new Error(complaint);
}

function parseColour(value) {
  if (Number.isInteger(value) && value >= 0 && value <= 0xffffff) return value;
  const hex = /^#([0-9a-f]{3}|[0-9a-f]{6})$/i.exec(value)?.[1];
  check(hex, `${JSON.stringify(value)} is not a colour such as "#3f6fd0"`);
  return parseInt(hex.length === 3 ? hex.replace(/./g, '$&$&') : hex, 16);
}

/** One run's engine. A ramp's first colour has the index `firstShade`. */
function createEngine(firstShade) {
  const textures = [];
  const sheets = [];
  const warnings = new Set();
  const shades = { any: false, zero: false, pastEnd: false };

  function ramp(colours) {
    return new Proxy([...Array(firstShade).fill(colours[0]), ...colours], {
      get(list, key) {
        if (!/^\d+$/.test(String(key))) return list[key];
        shades.any = true;
        shades.zero ||= key === '0';
        shades.pastEnd ||= Number(key) === list.length;
        return list[key];
      },
    });
  }

  function definePalette(palette) {
    const ramps = Object.entries(palette.ramps ?? {}).map(([name, colours]) => [name, ramp(colours)]);
    return { ...palette, ramps: Object.fromEntries(ramps) };
  }

  function definePixelTexture(options) {
    const { width, height, paint } = options;
    check(isCount(width) && isCount(height) && width * height <= MOST_PIXELS, 'A texture needs a whole width and height, and at most 16 million pixels');
    check(typeof paint === 'function', 'A texture needs a paint function');
    textures.push(options);
    return options;
  }

  function defineSpriteSheet(options) {
    const { image, frameSize } = options;
    if (!textures.includes(image)) {
      warnings.add('A sheet whose image is not painted was left out. Open that image by itself.');
      return options;
    }
    check(Array.isArray(frameSize) && frameSize.length === 2 && frameSize.every(isCount), 'A sheet needs a frameSize of two whole numbers');
    const [width, height] = frameSize;
    const columns = options.columns ?? Math.max(1, Math.floor(image.width / width));
    check(isCount(columns), 'A sheet needs a whole number of columns');
    const clips = Object.entries(options.clips ?? {}).map(([name, clip]) => clipOf(name, clip, options));
    const rows = Math.max(1, Math.floor(image.height / height));
    for (const { name, frames } of clips) {
      const beyond = frames.find((frame) => frame >= columns * rows);
      check(beyond === undefined, `The clip "${name}" has frame ${beyond}, and the sheet's frames are 0 to ${columns * rows - 1}`);
    }
    check(columns * width <= image.width && rows * height <= image.height,
      `The sheet's grid is ${columns * width}×${rows * height}, and its texture is only ${image.width}×${image.height}`);
    noteUnused(options, SHEET_OPTIONS);
    sheets.push({ image, width, height, columns, rows, clips });
    return options;
  }

  function clipOf(name, clip, sheet) {
    const { frames, loop = ClipLoopMode.Loop, marks = {}, durationSeconds = sheet.durationSeconds } = clip;
    check(Array.isArray(frames) && frames.length && frames.every((frame) => isCount(frame + 1)), `The clip "${name}" needs a list of frames`);
    check(durationSeconds === undefined || (durationSeconds >= 0.001 && durationSeconds <= 3600), `The clip "${name}" needs a durationSeconds from 0.001 to 3600`);
    check(Object.values(ClipLoopMode).includes(loop), `The loop of the clip "${name}" is not a ClipLoopMode`);
    const steps = Object.entries(marks).flatMap(([mark, at]) => [at].flat().map((step) => ({ mark, step })));
    check(steps.every(({ step }) => isCount(step + 1) && step < frames.length), `A mark of the clip "${name}" is not on one of its ${frames.length} frames`);
    if (durationSeconds === undefined && frames.length > 1) warnings.add(`The clip "${name}" has no durationSeconds, so each frame lasts 100 ms.`);
    noteUnused(clip, CLIP_OPTIONS);
    return { name, frames, loop, marks: steps, ms: durationSeconds && Math.round(durationSeconds * 1000) };
  }

  function noteUnused(options, known) {
    Object.keys(options).filter((key) => !known.includes(key)).forEach((key) => warnings.add(`The option "${key}" was not used.`));
  }

  /** Returns the texture's RGBA bytes. Its alpha starts at 1. */
  function paint({ name, width, height, paint: painter }) {
    const pixels = Buffer.alloc(4 * width * height, Buffer.from([0, 0, 0, 255]));
    let cleared = false;
    const layer = (write) => limited({
      setPixel(x, y, value) {
        check(Number.isFinite(x) && Number.isFinite(y), `${x}, ${y} is not a place`);
        if (!Number.isInteger(x) || !Number.isInteger(y)) warnings.add(`"${name}" paints between pixels, and those places were rounded down.`);
        if (x >= 0 && y >= 0 && x < width && y < height) write(4 * (Math.floor(y) * width + Math.floor(x)), value);
        else warnings.add(`"${name}" paints outside its texture, and those pixels were left out.`);
      },
    }, unsupported);
    const color = layer((at, value) => pixels.writeUIntBE(parseColour(value), at, 3));
    const alpha = layer((at, value) => {
      check(value >= 0 && value <= 1, `An alpha is from 0 to 1, and this is ${value}`);
      cleared ||= value < 1;
      pixels[at + 3] = Math.round(255 * value);
    });
    // A sprite drops the other layers, in the engine too.
    const dropped = layer(() => {});
    painter(limited({ color, alpha, size: [width, height], height: dropped, normal: dropped, emissive: dropped }, unsupported));
    if (!cleared) warnings.add(`"${name}" never clears its alpha, so each frame is a solid square. Set the alpha to 0 first.`);
    return pixels;
  }

  const view = () => null;
  const loopModes = limited(ClipLoopMode, (name) => `ClipLoopMode has ${Object.keys(ClipLoopMode).join(', ')}, and no ${name}`);
  const packages = {
    '@spawnite/engine': { definePalette, definePixelTexture, Entity: view },
    '@spawnite/engine/2d': { defineSpriteSheet, ClipLoopMode: loopModes, Sprite: view, CharacterSprite: view },
    'react/jsx-runtime': { jsx: view, jsxs: view, Fragment: view },
  };

  return {
    warnings,
    shades,
    paint,
    standIns: (name) => (Object.hasOwn(packages, name) || name.startsWith('@spawnite/') ? limited(packages[name], (member) => unsupported(`${member} from ${name}`)) : undefined),
    /** With no sheet, each texture is one frame. */
    sheets: () => (sheets.length ? sheets : textures.map((image) => ({ image, width: image.width, height: image.height, columns: 1, rows: 1, clips: [] }))),
  };
}

module.exports = { createEngine };
