package spritestage.sheet;

/** What a clip does at its last step. */
public enum LoopMode {
    /** Starts again. */
    LOOP,
    /** Ends. */
    ONCE,
    /** Turns round, showing the turning step once. Each way is one pass. */
    PINGPONG
}
