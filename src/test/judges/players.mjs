// Compiles a folder's TypeScript against the engine's own types, and runs it: players.mjs pixi|phaser conformance|game FOLDER.
// "conformance" plays script.json with the sheet "hero", and writes answers.json. See Conformance.java.
// "game" lets game.ts run for a second, and prints what it logs. Both save FOLDER/drawn.png.
import { execFileSync } from 'node:child_process'
import { readFileSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { served } from './served.mjs'

const [engine, task, folder] = process.argv.slice(2)
const read = (name) => JSON.parse(readFileSync(join(folder, name)))

function play(sprite, run) {
  const events = []
  sprite.on('mark', (name, value) => {
    events.push(['mark', name, value])
    if (name === run.cutOn) sprite.play('idle', true)
  })
  sprite.on('markend', (name, value) => events.push(['end', name, value]))
  sprite.on('finished', (clip) => events.push(['finished', clip]))
  sprite.speed = 0
  sprite.play(run.clip)
  for (let tick = 0; tick < run.ticks; tick++) {
    if (tick === run.cutAt) sprite.play('idle', true)
    if (sprite.clip === 'idle') sprite.play('idle')
    sprite.advance(run.tickMs)
  }
  return { clip: sprite.clip, events, boxes: sprite.boxes(), points: sprite.points() }
}

// Each sprite is in a container that has been moved, so its own place is not that in the world.
async function pixi({ width, height, runs }) {
  const [{ Application, Assets, Container }, { ClipSprite }] = await Promise.all([import('pixi.js'), import('/ClipSprite')])
  const app = new Application()
  await app.init({ width, height, preference: 'webgl', preserveDrawingBuffer: true, autoStart: false })
  document.body.append(app.canvas)
  const sheet = await Assets.load('hero.json')
  const world = app.stage.addChild(new Container({ x: 7, y: 9 }))
  const answers = runs.map((run) => {
    const sprite = world.addChild(new ClipSprite(sheet))
    sprite.position.set(run.x - 7, run.y - 9)
    sprite.scale.x = run.flip ? -1 : 1
    return play(sprite, run)
  })
  app.render()
  return JSON.stringify(answers)
}

async function phaser({ width, height, runs, paged }) {
  const [{ Game, WEBGL }, { ClipSprite }] = await Promise.all([import('phaser'), import('/ClipSprite')])
  return new Promise((done) => new Game({
    type: WEBGL, width, height, pixelArt: true, banner: false, audio: { noAudio: true },
    scene: {
      preload() {
        if (paged) this.load.multiatlas('hero', 'hero.json')
        else this.load.atlas('hero', 'hero.png', 'hero.json')
      },
      create() {
        const world = this.add.container(7, 9)
        const answers = runs.map((run) => {
          const sprite = new ClipSprite(this, run.x - 7, run.y - 9, 'hero').setFlipX(run.flip)
          world.add(sprite)
          return play(sprite, run)
        })
        this.game.events.once('postrender', () => done(JSON.stringify(answers)))
      },
    },
  }))
}

const compilerOptions = {
  strict: true, noUnusedLocals: true, noUnusedParameters: true, noImplicitOverride: true, noUncheckedIndexedAccess: true, erasableSyntaxOnly: true,
  verbatimModuleSyntax: true, skipLibCheck: true, target: 'es2022', module: 'esnext', moduleResolution: 'bundler', types: [],
}
writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }))
const modules = join(import.meta.dirname, 'node_modules')
symlinkSync(modules, join(folder, 'node_modules'))
try {
  execFileSync(process.execPath, [join(modules, 'typescript/bin/tsc'), '-p', folder], { stdio: ['ignore', 2, 2] })
} finally {
  unlinkSync(join(folder, 'node_modules'))
}

if (task === 'conformance') {
  const script = read('script.json')
  await served(folder, { width: script.width, height: script.height }, async (page) => {
    await page.addScriptTag({ content: play.toString() })
    const paged = 'textures' in read('hero.json')
    writeFileSync(join(folder, 'answers.json'), await page.evaluate(engine === 'pixi' ? pixi : phaser, { ...script, paged }))
  })
} else {
  await served(folder, { width: 200, height: 200 }, async (page) => {
    page.on('console', (message) => message.type() === 'log' && console.log(message.text()))
    await page.evaluate(async () => {
      await import('/game')
      for (let frame = 0; frame < 120; frame++) await new Promise(requestAnimationFrame)
    })
  })
}
