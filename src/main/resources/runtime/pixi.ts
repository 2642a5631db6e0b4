// Written by SpriteStage. One copy plays every sheet that is exported for PixiJS with --runtime.
import { type Container, Sprite, type Spritesheet, Ticker } from 'pixi.js'

/**
 * A sprite that plays a sheet's clips, and stands on its pivot. Set scale.x to -1 to face the other way.
 * It emits 'mark' (name, value), 'markend' (name, value) when a span is over, and 'finished' (clip).
 */
export class ClipSprite extends Sprite {
  speed = 1
  private readonly player: Player

  constructor(sheet: Spritesheet, ticker = Ticker.shared) {
    super()
    const pages = [sheet, ...sheet.linkedSheets]
    pages.forEach((page) => (page.textureSource.scaleMode = 'nearest'))
    this.player = new Player((sheet.data as { playback?: Playback }).playback, this, (frame) => {
      this.texture = pages.map((page) => page.textures[frame]).find((texture) => texture?.isTexture)!
      this.anchor.copyFrom(this.texture.defaultAnchor!)
    })
    const update = () => this.advance(ticker.deltaMS * this.speed)
    ticker.add(update)
    this.once('destroyed', () => {
      ticker.remove(update)
      this.player.playing = false
    })
  }

  /** The clip that is playing, or that played last. */
  get clip(): string | undefined {
    return this.player.clip?.name
  }

  /** Starts a clip, unless it is playing already. Its first step's marks fire on the next update. */
  play(clip: string, restart = false): this {
    this.player.play(clip, restart)
    return this
  }

  /** Moves on by some milliseconds. To call it yourself, as on a fixed tick, set speed to 0. */
  advance(ms: number): void {
    this.player.advance(ms)
  }

  /** The boxes that are on, in global space or in that of a container, such as your world. */
  boxes(within?: Container): Box[] {
    return this.player.boxes(this.toSpace(within))
  }

  /** The points that are on, in the same way. */
  points(within?: Container): Point[] {
    return this.player.points(this.toSpace(within))
  }

  private toSpace(within?: Container): Place {
    const { resolution } = this.texture.source
    return (x, y) => {
      const global = this.toGlobal({ x: x / resolution, y: y / resolution })
      return within?.toLocal(global) ?? global
    }
  }
}
