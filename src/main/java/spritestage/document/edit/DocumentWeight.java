package spritestage.document.edit;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.pixels.Pixels;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Estimates the memory that one version of a document holds beyond another. What they share is the very same objects. */
final class DocumentWeight {
    private static final int BYTES_A_DOCUMENT = 1024;
    private static final int BYTES_A_REFERENCE = 8;

    /** A frame or a step with its id and its small collections. */
    private static final int BYTES_AN_ITEM = 160;

    private DocumentWeight() {}

    static long beyond(Document one, Document other) {
        Sheet sheet = one.sheet();
        long bytes = BYTES_A_DOCUMENT
                + unshared(
                        sheet.frames(),
                        other.sheet().frames(),
                        sheet.clips(),
                        other.sheet().clips());
        Map<Path, Source> byPath = new HashMap<>();
        other.sources().forEach(source -> byPath.put(source.path(), source));
        long sources = unshared(
                one.sources(),
                other.sources(),
                source -> Optional.ofNullable(byPath.get(source.path()))
                        .map(same ->
                                BYTES_AN_ITEM + unshared(source.frames(), same.frames(), source.clips(), same.clips()))
                        .orElse(2L * BYTES_AN_ITEM * source.frames().size()));
        return sources == 0
                ? bytes
                : bytes
                        + sources
                        + unshared(
                                pixels(one),
                                pixels(other),
                                image -> Integer.BYTES * image.bounds().area());
    }

    private static long unshared(List<Frame> frames, List<Frame> otherFrames, List<Clip> clips, List<Clip> otherClips) {
        Map<ClipId, List<Step>> steps = otherClips.stream().collect(Collectors.toMap(Clip::id, Clip::steps));
        return unshared(
                        frames,
                        otherFrames,
                        frame -> BYTES_AN_ITEM
                                * (1L + frame.boxes().size() + frame.points().size()))
                + unshared(
                        clips,
                        otherClips,
                        clip -> BYTES_AN_ITEM
                                + unshared(
                                        clip.steps(), steps.getOrDefault(clip.id(), List.of()), step -> BYTES_AN_ITEM));
    }

    @SuppressWarnings("ReferenceEquality") // An equal copy takes memory of its own.
    private static <T> long unshared(List<T> items, List<T> others, ToLongFunction<T> weight) {
        if (items == others) {
            return 0;
        }
        // Most edits change a few items in their places, which needs no set of the others.
        List<T> moved = IntStream.range(0, items.size())
                .filter(i -> i >= others.size() || items.get(i) != others.get(i))
                .mapToObj(items::get)
                .toList();
        Set<T> counted = Collections.newSetFromMap(new IdentityHashMap<>());
        if (moved.size() > 1) {
            counted.addAll(others);
        }
        return (long) BYTES_A_REFERENCE * items.size()
                + moved.stream().filter(counted::add).mapToLong(weight).sum();
    }

    private static List<Pixels> pixels(Document document) {
        return document.sheet().frames().stream()
                .flatMap(frame -> Stream.concat(
                        Stream.of(frame.art().pixels()), frame.art().maps().images()))
                .toList();
    }
}
