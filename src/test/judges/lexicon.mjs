// Has the official validator judge records: lexicon.mjs SCHEMA.json RECORDS.json prints a list of true and false.
import { readFileSync } from 'node:fs'
import { Lexicons, jsonToLex } from '@atproto/lexicon'

const [schema, records] = process.argv.slice(2).map((file) => JSON.parse(readFileSync(file, 'utf8')))
const lexicons = new Lexicons([schema])
console.log(JSON.stringify(records.map((record) => lexicons.validate(schema.id, jsonToLex(record)).success)))
