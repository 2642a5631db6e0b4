package spritestage.scene.walk;

import java.util.List;
import java.util.Optional;
import spritestage.scene.stage.StageSetting;
import spritestage.sheet.Role;

/** What a character's body is doing, each with the words that a clip for it may be named by, the best first. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum Motion {
    IDLE(StageSetting.IDLE_CLIP, Role.IDLES),
    WALK(StageSetting.WALK_CLIP, Role.WALKS),
    RUN(StageSetting.RUN_CLIP, List.of("run", "running", "dash", "sprint")),
    JUMP(StageSetting.JUMP_CLIP, List.of("jump", "jumping")),
    FALL(StageSetting.FALL_CLIP, List.of("fall", "falling"));

    final StageSetting<Optional<String>> mapping;
    final List<String> words;

    Motion(StageSetting<Optional<String>> mapping, List<String> words) {
        this.mapping = mapping;
        this.words = words;
    }

    /** What stands in for it in a sheet that has no clip of its own. */
    Optional<Motion> fallback() {
        return switch (this) {
            case IDLE -> Optional.empty();
            case WALK -> Optional.of(IDLE);
            case RUN, JUMP -> Optional.of(WALK);
            case FALL -> Optional.of(JUMP);
        };
    }
}
