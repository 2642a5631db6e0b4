package spritestage.scene.stage;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Pixels;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.sheet.Direction;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;

/**
 * What the stage shows besides the sprite, as it was read from its files.
 *
 * @param timeMs how long the cast has played
 */
public record Surroundings(List<Member> cast, @Nullable Pixels ground, double timeMs) {
    public static final Surroundings NONE = new Surroundings(List.of(), null, 0);

    /** A sheet that has something to play. Its settings are those of its own project, overridden by those that it has in the cast. */
    public record Member(String name, Sheet sheet, SettingValues settings) {
        public Optional<String> point() {
            return settings.get(MemberSetting.PIN_TO);
        }

        /** The clip that is set, or else its idle clip, or else its first. Of an action's directions, the one that faces the viewer. */
        public Clip clip() {
            List<Clip> clips = sheet.playableClips();
            return settings.get(MemberSetting.CLIP).flatMap(this::playable).orElseGet(() -> {
                String action = Role.bestAction(
                                clips.stream().map(clip -> clip.role().action()).toList(), Role.IDLES)
                        .orElse(clips.get(0).role().action());
                return clips.stream()
                        .filter(clip -> clip.role().action().equals(action))
                        .min(Comparator.comparing(clip ->
                                clip.role().direction() != null && clip.role().direction() != Direction.DOWN))
                        .orElseThrow();
            });
        }

        public Optional<Clip> playable(String clip) {
            return sheet.clipNamed(clip).filter(found -> !found.steps().isEmpty());
        }
    }

    /** With no cast the time is not kept, so that a still picture stays equal to itself. */
    public Surroundings at(double ms) {
        return cast.isEmpty() ? this : new Surroundings(cast, ground, ms);
    }

    public Surroundings attachmentsOnly() {
        return new Surroundings(
                cast.stream().filter(member -> member.point().isPresent()).toList(), null, timeMs);
    }
}
