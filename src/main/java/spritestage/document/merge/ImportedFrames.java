package spritestage.document.merge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Drawing;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Names;
import spritestage.sheet.NumberedName;

/** The frames of one import, and for each the position of its partner in the other import. */
final class ImportedFrames {
    static final int NONE = -1;

    private final List<Frame> frames;
    private final int[] partners;
    private final String[] stems;
    private final Map<FrameId, Set<String>> clipNames = new HashMap<>();
    private final Set<String> allClipNames;
    private Map<String, Drawing> recovered = Map.of();

    ImportedFrames(List<Frame> frames, List<Clip> clips) {
        this.frames = frames;
        this.partners = new int[frames.size()];
        this.stems = new String[frames.size()];
        this.allClipNames = Names.of(clips);
        Arrays.fill(partners, NONE);
        clips.forEach(clip -> clip.steps()
                .forEach(step -> clipNames
                        .computeIfAbsent(step.frame(), id -> new HashSet<>())
                        .add(clip.name())));
    }

    int size() {
        return frames.size();
    }

    Frame frame(int i) {
        return frames.get(i);
    }

    Art art(int i) {
        return frames.get(i).art();
    }

    String sha256(int i) {
        return art(i).sha256();
    }

    /** Empty for a frame of an early project, unless its drawing has been recovered. */
    Optional<Drawing> drawing(int i) {
        return art(i).drawing().or(() -> Optional.ofNullable(recovered.get(sha256(i))));
    }

    /** The same text for frames that have the same visible pixels. */
    String pixels(int i) {
        return drawing(i).map(Drawing::pixels).orElseGet(() -> sha256(i));
    }

    /** Empty where it is not known, or says nothing. */
    String outline(int i) {
        return drawing(i).map(Drawing::outline).orElse("");
    }

    void useRecovered(Map<String, Drawing> bySha256) {
        recovered = bySha256;
    }

    String name(int i) {
        return frames.get(i).name();
    }

    String stem(int i) {
        if (stems[i] == null) {
            stems[i] = NumberedName.of(name(i)).stem();
        }
        return stems[i];
    }

    boolean hasClip(String name) {
        return allClipNames.contains(name);
    }

    Set<String> clips(int i) {
        return clipNames.getOrDefault(frames.get(i).id(), Set.of());
    }

    /** {@link #NONE} for a frame with no partner, and for a position outside the list. */
    int partner(int i) {
        return i >= 0 && i < partners.length ? partners[i] : NONE;
    }

    void setPartner(int i, int partner) {
        partners[i] = partner;
    }

    boolean isFree(int i) {
        return i >= 0 && i < partners.length && partners[i] == NONE;
    }

    IntStream positions() {
        return IntStream.range(0, partners.length);
    }

    IntStream free() {
        return positions().filter(this::isFree);
    }

    /** The free frames that have a key, by that key. */
    <K> Map<K, List<Integer>> freeBy(IntFunction<Optional<K>> key) {
        Map<K, List<Integer>> groups = new LinkedHashMap<>();
        free().forEach(i -> key.apply(i)
                .ifPresent(value -> groups.computeIfAbsent(value, unused -> new ArrayList<>())
                        .add(i)));
        return groups;
    }

    List<Integer> freeRunFrom(int start) {
        return IntStream.iterate(start, this::isFree, i -> i + 1).boxed().toList();
    }
}
