// Written by SpriteStage. One copy plays every sheet that is exported for Phaser with --runtime.
import { GameObjects, type Scene } from 'phaser'

/**
 * A sprite that plays a sheet's clips, and stands on its pivot. Set flipX to face the other way.
 * It emits 'mark' (name, value), 'markend' (name, value) when a span is over, and 'finished' (clip).
 */
export class ClipSprite extends GameObjects.Image {
  speed = 1
  private readonly player: Player

  constructor(scene: Scene, x: number, y: number, atlas: string) {
    super(scene, x, y, atlas)
    const { playback } = this.texture.customData as { playback?: Playback }
    this.player = new Player(playback, this, (frame) => this.setFrame(frame))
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

  /** The boxes that are on, in the world. */
  boxes(): Box[] {
    return this.player.boxes(this.toWorld())
  }

  /** The points that are on, in the world. */
  points(): Point[] {
    return this.player.points(this.toWorld())
  }

  override addedToScene(): void {
    this.scene.sys.updateList.add(this)
  }

  override removedFromScene(): void {
    this.scene.sys.updateList.remove(this)
  }

  preUpdate(_time: number, delta: number): void {
    this.advance(delta * this.speed)
  }

  protected preDestroy(): void {
    this.player.playing = false
  }

  private toWorld(): Place {
    const matrix = this.getWorldTransformMatrix()
    return (x, y) => matrix.transformPoint(this.flipX ? -x : x, this.flipY ? -y : y)
  }
}
