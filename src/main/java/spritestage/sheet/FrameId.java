package spritestage.sheet;

/** Names a frame for as long as its document lives, wherever it moves. */
public record FrameId(int value) {}
