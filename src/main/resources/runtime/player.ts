/** A box on the step that shows. With a rotated sprite, it is the upright box around the rotated one. */
export interface Box { name: string; x: number; y: number; width: number; height: number; value: unknown }
/** A point on the step that shows. Its angle is in degrees, clockwise from pointing right. */
export interface Point { name: string; x: number; y: number; angle: number; behind: boolean }

interface Mark { name: string; value: unknown; lasts?: number }
interface Frame { name: string; boxes?: Box[]; points?: Point[] }
interface Step { frame: number; ms: number; marks?: Mark[] }
interface Clip { name: string; steps: Step[]; loopFrom: number | null; next: string | null }
interface Playback { version: number; frames: Frame[]; clips: Clip[] }
interface Emitter { emit(event: string, ...values: unknown[]): unknown }
type Place = (x: number, y: number) => { x: number; y: number }

/** Walks a clip's steps. However late an update comes, it loses no mark and fires none twice. */
class Player {
  clip?: Clip
  playing = false
  private readonly data: Playback
  private readonly sprite: Emitter
  private readonly show: (frame: string) => void
  private index = 0
  private elapsed = 0
  private justStarted = false
  private spans: Required<Mark>[] = []

  constructor(data: Playback | undefined, sprite: Emitter, show: (frame: string) => void) {
    if (data?.version !== 1) throw new Error('Export this sheet again with --runtime, and use the ClipSprite.ts that comes with it.')
    this.data = data
    this.sprite = sprite
    this.show = show
    show(this.frame.name)
  }

  play(name: string, restart: boolean): void {
    const clip = this.data.clips.find((one) => one.name === name)
    if (!clip) throw new Error(`The sheet has no clip named "${name}".`)
    if (clip === this.clip && this.playing && !restart) return
    this.clip = clip
    this.playing = this.justStarted = true
    this.index = this.elapsed = 0
    this.show(this.frame.name)
    this.endSpans(true)
  }

  advance(ms: number): void {
    this.elapsed += ms
    if (this.justStarted) this.fireMarks()
    // The margin makes up for rounding. A listener that calls play() ends the loop.
    while (this.clip && this.playing && !this.justStarted && this.elapsed + 1e-4 >= this.step!.ms) {
      this.elapsed -= this.step!.ms
      const index = this.index + 1 < this.clip.steps.length ? this.index + 1 : this.clip.loopFrom
      if (index === null) {
        this.finish(this.clip)
      } else {
        this.index = index
        this.show(this.frame.name)
        this.fireMarks()
      }
    }
  }

  boxes(place: Place): Box[] {
    return (this.frame.boxes ?? []).map((box) => {
      const corners = [box.x, box.x + box.width].flatMap((x) => [place(x, box.y), place(x, box.y + box.height)])
      const xs = corners.map((corner) => corner.x)
      const ys = corners.map((corner) => corner.y)
      const x = Math.min(...xs)
      const y = Math.min(...ys)
      return { ...box, x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }
    })
  }

  points(place: Place): Point[] {
    return (this.frame.points ?? []).map((point) => {
      const radians = (point.angle * Math.PI) / 180
      const { x, y } = place(point.x, point.y)
      const ahead = place(point.x + 100 * Math.cos(radians), point.y + 100 * Math.sin(radians))
      return { ...point, x, y, angle: (Math.atan2(ahead.y - y, ahead.x - x) * 180) / Math.PI }
    })
  }

  private get step(): Step | undefined {
    return this.clip?.steps[this.index]
  }

  private get frame(): Frame {
    return this.data.frames[this.step?.frame ?? 0]!
  }

  private finish(clip: Clip): void {
    const leftOver = this.elapsed
    this.playing = false
    this.endSpans(true)
    this.sprite.emit('finished', clip.name)
    if (clip.next === null || this.playing) return
    this.play(clip.next, true)
    this.elapsed = leftOver
    this.fireMarks()
  }

  private fireMarks(): void {
    this.justStarted = false
    this.endSpans(false)
    for (const { name, value, lasts } of this.step?.marks ?? []) {
      if (this.justStarted) return
      if (lasts) this.spans.push({ name, value, lasts })
      this.sprite.emit('mark', name, value)
    }
  }

  private endSpans(all: boolean): void {
    const ended = this.spans.filter((span) => all || --span.lasts === 0)
    this.spans = this.spans.filter((span) => !ended.includes(span))
    ended.forEach((span) => this.sprite.emit('markend', span.name, span.value))
  }
}
