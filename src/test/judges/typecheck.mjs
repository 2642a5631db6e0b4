// Runs tsc over a folder's modules: typecheck.mjs FOLDER.
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'

const [folder] = process.argv.slice(2)
const compilerOptions = { strict: true, noEmit: true, noUnusedLocals: true, resolveJsonModule: true, module: 'esnext', moduleResolution: 'bundler', types: [] }
writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }))
process.exit(spawnSync(process.execPath, [join(import.meta.dirname, 'node_modules/typescript/bin/tsc'), '-p', folder], { stdio: ['ignore', 1, 2] }).status)
