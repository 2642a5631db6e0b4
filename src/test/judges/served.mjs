// Serves a folder on loopback, and hands `use` a Chromium page on it, where the engines can be imported by their names.
import { createServer } from 'node:http'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { launch } from './chromium.mjs'

const engines = { phaser: 'phaser/dist/phaser.esm.min.js', 'pixi.js': 'pixi.js/dist/pixi.min.mjs' }
const imports = { phaser: '/phaser', 'pixi.js': '/pixi.js' }
const index = `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script><body style="margin:0">`

export async function served(folder, viewport, use) {
  const server = createServer(async (request, reply) => {
    const name = basename(decodeURIComponent(request.url))
    const isScript = name && !/\.(json|png|ico)$/.test(name)
    if (isScript) reply.setHeader('content-type', 'text/javascript')
    const file = engines[name] ? join(import.meta.dirname, 'node_modules', engines[name]) : join(folder, isScript ? `${name}.js` : name)
    reply.end(name ? await readFile(file).catch(() => '') : index)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const browser = await launch()
  try {
    const page = await browser.newPage({ viewport })
    page.on('pageerror', (error) => { throw error })
    await page.goto(`http://127.0.0.1:${server.address().port}/`)
    await use(page)
    await page.screenshot({ path: join(folder, 'drawn.png') })
  } finally {
    await browser.close()
    server.close()
  }
}
