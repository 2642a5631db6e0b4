// Stands in for pxl, with its documented command line and output folders. It has none of pxl's language:
// output(from, to) copies a prepared file into the output, and include(path) runs another file.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const [verb, file, outFlag, out, preview] = process.argv.slice(2);
if (verb !== 'build' || outFlag !== '--out' || preview !== '--no-preview') throw new Error('Wrong usage');

function run(script) {
  const beside = (name) => path.resolve(path.dirname(script), name);
  const output = (from, to) => fs.cpSync(beside(from), path.join(out, to), { recursive: true });
  vm.runInNewContext(fs.readFileSync(script, 'utf8'), { output, include: (name) => run(beside(name)) }, { filename: script });
}

run(file);
