package spritestage.scene.walk;

import java.util.List;
import java.util.Optional;
import spritestage.scene.stage.Setting;
import spritestage.sheet.Role;

/** What a character's body is doing, each with the words that a clip for it may be named by, the best first. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum Motion {
    IDLE(Setting.IDLE_CLIP, Role.IDLES),
    WALK(Setting.WALK_CLIP, Role.WALKS),
    RUN(Setting.RUN_CLIP, List.of("run", "running", "dash", "sprint")),
    JUMP(Setting.JUMP_CLIP, List.of("jump", "jumping")),
    FALL(Setting.FALL_CLIP, List.of("fall", "falling"));

    final Setting mapping;
    final List<String> words;

    Motion(Setting mapping, List<String> words) {
        this.mapping = mapping;
        this.words = words;
    }

    /** What stands in for it in a sheet that has no clip of its own. */
    Optional<Motion> understudy() {
        return switch (this) {
            case IDLE -> Optional.empty();
            case WALK -> Optional.of(IDLE);
            case RUN, JUMP -> Optional.of(WALK);
            case FALL -> Optional.of(JUMP);
        };
    }
}
