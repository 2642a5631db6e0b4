// Loads a project's modules, in JavaScript or TypeScript and with or without JSX, and traces an error back to its line.
const fs = require('node:fs');
const { createRequire, SourceMap } = require('node:module');
const path = require('node:path');
const vm = require('node:vm');
const ts = require('./typescript.cjs');

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.js', '.jsx', '.mjs'];
const CONFIGURATIONS = ['tsconfig.json', 'tsconfig.app.json', 'jsconfig.json'];
const COMPILER_OPTIONS = { module: 'commonjs', target: 'es2022', jsx: 'react-jsx', esModuleInterop: true, sourceMap: true };

/** Each of the project's files that was read, with the map from its compiled lines to its own. */
const sourceMaps = new Map();

/** A module each of whose names is an error to use, but for those that it has. */
function limited(members, complaint) {
  return new Proxy({ __esModule: true, ...members }, {
    get(known, name) {
      if (name in known || typeof name === 'symbol') return known[name];
      throw new Error(complaint(name));
    },
  });
}

function compile(file) {
  sourceMaps.set(file, null);
  const text = fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  if (file.endsWith('.json')) return `module.exports = ${text};`;
  // The compiler would keep the imports of an .mjs or an .mts file.
  const fileName = /\.m?ts$/.test(file) ? 'module.ts' : 'module.tsx';
  const made = ts.transpileModule(text, { fileName, reportDiagnostics: true, compilerOptions: COMPILER_OPTIONS });
  const fault = made.diagnostics.find((diagnostic) => diagnostic.file);
  if (fault) {
    const line = fault.file.getLineAndCharacterOfPosition(fault.start).line + 1;
    throw Object.assign(new SyntaxError(ts.flattenDiagnosticMessageText(fault.messageText, ' ')), { place: { file, line } });
  }
  sourceMaps.set(file, new SourceMap(JSON.parse(made.sourceMapText)));
  return made.outputText;
}

/** The file that the `paths` of the project's own configuration give for a name such as `@/colours`, or else the name. */
function withoutAlias(name) {
  for (const file of CONFIGURATIONS.map((each) => path.resolve(each)).filter((each) => fs.existsSync(each))) {
    const { baseUrl = '.', paths = {} } = ts.parseConfigFileTextToJson(file, fs.readFileSync(file, 'utf8')).config?.compilerOptions ?? {};
    for (const [alias, [target]] of Object.entries(paths)) {
      const start = alias.replace(/\*$/, '');
      if (start === alias ? name === alias : start && name.startsWith(start)) return path.resolve(baseUrl, target.replace('*', () => name.slice(start.length)));
    }
  }
  return name;
}

/** Returns a function that loads a file. Each such function starts afresh. `standIns` gives a package's stand-in, if it has one. */
function loader(standIns) {
  const modules = new Map();

  function load(file) {
    if (!modules.has(file)) {
      const module = { exports: {} };
      modules.set(file, module);
      vm.compileFunction(compile(file), ['exports', 'require', 'module'], { filename: file })(module.exports, (name) => resolve(name, file), module);
    }
    return modules.get(file).exports;
  }

  function resolve(name, from) {
    const aliased = standIns(name) ? name : withoutAlias(name);
    if (!aliased.startsWith('.') && !path.isAbsolute(aliased)) return standIns(name) ?? installed(name, from);
    const base = path.resolve(path.dirname(from), aliased.replace(/\?.*/, ''));
    const stem = base.replace(/\.m?jsx?$/, '');
    const tries = [base, ...EXTENSIONS.flatMap((extension) => [stem + extension, path.join(base, `index${extension}`)])];
    const file = tries.find((each) => fs.statSync(each, { throwIfNoEntry: false })?.isFile());
    if (!file) {
      // They count as read, so that making one runs the module again.
      tries.forEach((each) => sourceMaps.set(each, null));
      throw new Error(`There is no file "${name}"`);
    }
    // A bundler gives an image or a stylesheet as its address.
    return [...EXTENSIONS, '.json'].includes(path.extname(file)) ? load(file) : { __esModule: true, default: name };
  }

  /** A package that cannot be loaded is no fault until it is used, since most are only for the game's own views. */
  function installed(name, from) {
    try {
      return createRequire(from)(name);
    } catch (error) {
      return limited({}, (member) => `${member} is from the package "${name}", which cannot be loaded (${error.code ?? error.message})`);
    }
  }

  return load;
}

/** The innermost of the project's own lines that an error came through. */
function placeOf(error) {
  if (error?.place) return error.place;
  for (const frame of String(error?.stack).split('\n').slice(1)) {
    for (const [file, map] of sourceMaps) {
      const [, line, column] = frame.split(file)[1]?.match(/^:(\d+):(\d+)/) ?? [];
      const own = line && map?.findEntry(line - 1, column - 1).originalLine;
      if (Number.isInteger(own)) return { file, line: own + 1 };
    }
  }
  return {};
}

module.exports = { limited, loader, placeOf, filesRead: () => [...sourceMaps.keys()] };
