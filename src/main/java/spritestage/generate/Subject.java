package spritestage.generate;

import java.util.List;

/** What kind of thing is asked for. */
public enum Subject {
    PROP("a prop for a game world"),
    ITEM("an item for a game's inventory"),
    CHARACTER("a whole game character, standing and facing the viewer"),
    /** Something small that lies on the ground. */
    DECAL("a very small and simple detail that lies on a game's ground, seen from straight above"),
    /** A texture, which has no backdrop. */
    GROUND("a game's ground, seen from straight above");

    private final String words;

    Subject(String words) {
        this.words = words;
    }

    /** Those that are kept as a sheet. */
    public static List<Subject> sprites() {
        return List.of(PROP, ITEM, CHARACTER);
    }

    String words() {
        return words;
    }
}
