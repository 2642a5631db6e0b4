package spritestage.scene.stage;

import spritestage.message.Choices;

/** The ways to see a sprite. */
public enum View {
    FLAT,
    LIT,
    SORTING,
    CROWD;

    public boolean canBeWalked() {
        return this == LIT || this == SORTING;
    }

    public String title() {
        return name().charAt(0) + Choices.name(this).substring(1);
    }
}
