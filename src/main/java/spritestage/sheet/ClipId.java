package spritestage.sheet;

/** Names a clip, whatever it is renamed to. */
public record ClipId(int value) {}
