package spritestage.sheet;

/** Names a step, wherever it moves in its clip. */
public record StepId(int value) {}
