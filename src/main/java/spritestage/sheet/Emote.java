package spritestage.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spritestage.message.Choices;

/** The faces that clients know. */
public enum Emote {
    NEUTRAL,
    BLINK,
    HAPPY,
    SAD,
    ANGRY,
    SILLY,
    TIRED,
    BRUH,
    POUT;

    /** Talking shows an emote's two sheets in turn, each for this long. */
    public static final int TALK_MS = 150;

    /** One of an emote's two sheets: as it is, or with the mouth open. */
    public record Face(Emote emote, boolean talking) implements Comparable<Face> {
        public static final String TALK = "talk";
        public static final List<Face> ALL = Arrays.stream(values())
                .flatMap(emote -> Stream.of(new Face(emote, false), new Face(emote, true)))
                .toList();

        public static Optional<Face> named(String name) {
            return ALL.stream().filter(face -> face.name().equals(name)).findFirst();
        }

        public static List<String> names() {
            return ALL.stream().map(Face::name).toList();
        }

        /** Such as {@code happy} or {@code happy-talk}. */
        public String name() {
            return Choices.name(emote) + (talking ? "-" + TALK : "");
        }

        @Override
        public int compareTo(Face other) {
            return ALL.indexOf(this) - ALL.indexOf(other);
        }
    }
}
