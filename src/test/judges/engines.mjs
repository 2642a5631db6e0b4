// Loads an export in a real engine: engines.mjs pixi|phaser|phaser-aseprite FOLDER, where the export's stem is "sheet".
// It saves FOLDER/drawn.png, with a row for each clip and a cell for each frame, placed on the cell's middle.
// It prints each clip's frames as the engine plays them, with the milliseconds for which each shows.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { served } from './served.mjs'

const [engine, folder] = process.argv.slice(2)
const view = { cell: 48, width: 576, height: 288 }

async function pixi({ cell, width, height }) {
  const PIXI = await import('pixi.js')
  const app = new PIXI.Application()
  await app.init({ width, height, preference: 'webgl', preserveDrawingBuffer: true })
  document.body.append(app.canvas)
  const sheet = await PIXI.Assets.load('sheet.json')
  const clips = Object.entries(sheet.data.animations).map(([name, frames], row) => {
    const textures = sheet.linkedSheets.length ? frames.map((frame) => PIXI.Texture.from(frame)) : sheet.animations[name]
    textures.forEach((texture, column) => app.stage.addChild(new PIXI.Sprite({ texture, x: (column + 0.5) * cell, y: (row + 0.5) * cell })))
    return { name, count: textures.length }
  })
  app.render()
  return clips
}

async function phaser({ cell, width, height, aseprite, paged }) {
  const Phaser = await import('phaser')
  const play = (scene, key) => {
    const sprite = scene.add.sprite(-99, -99).play(key)
    const visits = []
    for (let ms = 0; ms < 3000 && sprite.anims.isPlaying; ms++) {
      if (visits.at(-1)?.frame !== sprite.anims.currentFrame) visits.push({ frame: sprite.anims.currentFrame, ms: 0 })
      visits.at(-1).ms++
      sprite.anims.update(ms, 1)
    }
    return { visits, ends: !sprite.anims.isPlaying }
  }
  return new Promise((done) => new Phaser.Game({
    type: Phaser.WEBGL, width, height, pixelArt: true, banner: false, audio: { noAudio: true },
    scene: {
      preload() {
        if (aseprite) return this.load.aseprite('sheet', 'sheet.png', 'sheet.json')
        if (paged) this.load.multiatlas('sheet', 'sheet.json')
        else this.load.atlas('sheet', 'sheet.png', 'sheet.json')
        this.load.animation('sheet-anims', 'sheet.json')
      },
      create() {
        if (aseprite) this.anims.createFromAseprite('sheet')
        const clips = this.anims.toJSON().anims.map(({ key }, row) => {
          const { visits, ends } = play(this, key)
          visits.forEach(({ frame }, column) => this.add.image((column + 0.5) * cell, (row + 0.5) * cell, 'sheet', frame.textureFrame))
          return { name: key, ends, ms: visits.map((visit) => visit.ms), frames: visits.map((visit) => visit.frame.textureFrame) }
        })
        this.game.events.once('postrender', () => done(clips))
      },
    },
  }))
}

await served(folder, view, async (page) => {
  const paged = 'textures' in JSON.parse(await readFile(join(folder, 'sheet.json')))
  console.log(JSON.stringify(await page.evaluate(engine === 'pixi' ? pixi : phaser, { ...view, paged, aseprite: engine === 'phaser-aseprite' })))
})
