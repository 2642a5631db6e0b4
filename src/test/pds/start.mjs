// Runs the official PDS and an in-memory PLC directory on 127.0.0.1, for tests and for trying a publish.
// PDS_PORT and PLC_PORT choose the ports. Other PDS_* variables pass through, unless they name another host.
// It prints "READY {json}" once both answer. A signal stops it and deletes its data.
import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import plcServer from '@did-plc/server'
import { PDS } from '@atproto/pds'

const pdsPort = Number(process.env.PDS_PORT ?? 2583)
const plcPort = Number(process.env.PLC_PORT ?? 2582)
const data = mkdtempSync(join(tmpdir(), 'spritestage-pds-'))
const secret = () => randomBytes(32).toString('hex')

const leadsElsewhere =
  /^(OTEL_|PDS_(BSKY|MOD|REPORT|CRAWLERS|ENTRYWAY|EMAIL|REDIS|HCAPTCHA|BLOBSTORE_S3|HANDLE_BACKUP|PLC_ROTATION))/
for (const name of Object.keys(process.env)) if (leadsElsewhere.test(name)) delete process.env[name]

Object.assign(process.env, {
  PDS_HOSTNAME: 'localhost', // Under any other name the server calls itself https.
  PDS_PORT: String(pdsPort),
  PDS_DEV_MODE: 'true',
  PDS_DID_PLC_URL: `http://localhost:${plcPort}`,
  PDS_LEXICON_AUTHORITY_DID: 'did:plc:aaaaaaaaaaaaaaaaaaaaaaaa', // Spares a DNS look-up.
  PDS_SERVICE_HANDLE_DOMAINS: '.test',
  PDS_INVITE_REQUIRED: 'false',
  PDS_DATA_DIRECTORY: data,
  PDS_BLOBSTORE_DISK_LOCATION: join(data, 'blobs'),
  PDS_ADMIN_PASSWORD: secret(),
  PDS_PLC_ROTATION_KEY_K256_PRIVATE_KEY_HEX: secret(),
})
process.env.PDS_JWT_SECRET ??= secret()

// Development mode lets the server call any host, so its calls are held to this machine here.
const unguardedFetch = globalThis.fetch
globalThis.fetch = async (input, init) => {
  const { hostname } = new URL(input instanceof Request ? input.url : input)
  if (hostname !== 'localhost' && hostname !== '127.0.0.1') throw new TypeError(`loopback only: ${hostname}`)
  return unguardedFetch(input, init)
}

async function startOnLoopback(server) {
  const listen = server.app.listen.bind(server.app)
  server.app.listen = (port) => listen(port, '127.0.0.1')
  await server.start()
}

const plc = plcServer.PlcServer.create({ db: plcServer.Database.mock(), port: plcPort })
await startOnLoopback(plc)
const pds = await PDS.fromEnv()
pds.ctx.idResolver.handle.resolve = async () => undefined // A foreign handle is unknown, not looked up.
await startOnLoopback(pds)
console.log('READY ' + JSON.stringify({ pds: `http://localhost:${pdsPort}`, plc: `http://localhost:${plcPort}` }))

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, async () => {
    await Promise.allSettled([pds.destroy(), plc.destroy()])
    rmSync(data, { recursive: true, force: true })
    process.exit(0)
  })
}
