package spritestage.format.godot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.format.limit.Limit;
import spritestage.format.packed.Omissions;
import spritestage.format.packed.Page;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.io.json.JsonValue;
import spritestage.message.Progress;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/** The animations of a Godot scene or resource, and the frames that they show. */
final class SpriteFrames {
    private static final String EMPTY = "Animations that have no frames were left out: %s.";
    /** Godot starts every resource with an empty animation of this name. */
    private static final String DEFAULT_ANIMATION = "default";

    private final Path file;
    private final SheetBuilder sheet;
    private final Omissions omissions = new Omissions();
    private final List<Played> clips = new ArrayList<>();
    private final Map<Shown, Integer> positions = new HashMap<>();
    private final List<Shown> frames = new ArrayList<>();
    private final List<Page> pages = new ArrayList<>();

    /** Godot makes a new texture each time that a cell is picked, so equal ones are one frame. */
    private record Shown(Texture texture, @Nullable Point pivot) {}

    /** An animation, with the position of each step's frame. */
    private record Played(Animation animation, List<Integer> positions) {}

    SpriteFrames(Probe probe, SheetBuilder sheet) {
        this.file = probe.path();
        this.sheet = sheet;
        ResourceFiles files = new ResourceFiles(sheet);
        Textures textures = new Textures(files, omissions);
        List<AnimatedSprite> sprites = AnimatedSprite.allIn(probe, files);
        Limit.Tally steps = sheet.tally(Limit.STEPS, "its animations have");
        Limit.Tally names = sheet.tally(Limit.NAME_LENGTH, "its animations have");
        for (AnimatedSprite sprite : sprites) {
            String prefix = sprites.size() > 1 ? sprite.name() + "/" : "";
            List<Animation> animations = new ArrayList<>();
            for (JsonValue entry : sprite.spriteFrames().get("animations").items()) {
                Progress.stopIfCancelled();
                int count = Math.max(1, entry.get("frames").node().size());
                steps.add(count);
                // Each new frame is named after its animation.
                names.add((long) count
                        * (prefix.length() + entry.get("name").text().length()));
                Animation animation = Animation.of(prefix, sprite.speedScale(), entry, textures);
                if (!animation.keys().isEmpty()) {
                    animations.add(animation);
                } else if (!animation.name().equals(prefix + DEFAULT_ANIMATION)) {
                    omissions.add(EMPTY, animation.name());
                }
            }
            add(sprite, animations);
        }
    }

    List<Page> pages() {
        return pages;
    }

    void addToSheet() {
        if (pages.isEmpty()) {
            throw sheet.refusal("has no frames in its SpriteFrames. Add some in Godot, or open the image itself.");
        }
        Page.addAll(pages, sheet);
        for (int position = 0; position < frames.size(); position++) {
            Point pivot = frames.get(position).pivot;
            sheet.changeFrame(position, frame -> frame.withPivot(pivot));
        }
        for (Played clip : clips) {
            Animation animation = clip.animation;
            sheet.addTimedClip(
                    animation.name(),
                    clip.positions,
                    animation.times(sheet.options().durationMs(), omissions),
                    animation.loop(),
                    null);
        }
        omissions.warnOf(sheet);
    }

    private void add(AnimatedSprite sprite, List<Animation> animations) {
        Optional<Texture> first = animations.stream()
                .flatMap(animation -> animation.keys().stream())
                .flatMap(key -> key.texture().stream())
                .findFirst();
        if (first.isEmpty()) {
            animations.forEach(animation -> omissions.add(EMPTY, animation.name()));
            return;
        }
        sprite.addTo(omissions);
        Texture blank = new Texture(
                "blank", first.get().image(), Rect.EMPTY, first.get().placed());
        for (Animation animation : animations) {
            List<Integer> shown = new ArrayList<>();
            for (Animation.Key key : animation.keys()) {
                Texture texture = key.texture().orElse(blank);
                Shown frame = new Shown(texture, sprite.pivotOn(texture.placed(), blank.placed()));
                shown.add(positions.computeIfAbsent(
                        frame, unused -> addFrame(frame, animation.name() + " " + shown.size())));
            }
            clips.add(new Played(animation, shown));
        }
    }

    /** Frames are in the order of their first use, so each run of them on one image is a page. */
    private int addFrame(Shown frame, String name) {
        Path image = frame.texture.image();
        if (pages.isEmpty() || !image.equals(pages.get(pages.size() - 1).found())) {
            pages.add(Page.of(file, image, null, new ArrayList<>()));
        }
        pages.get(pages.size() - 1).regions().add(frame.texture.region(name));
        frames.add(frame);
        sheet.expectFrames(frames.size());
        return frames.size() - 1;
    }
}
