package spritestage.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import spritestage.document.merge.Additions;
import spritestage.document.merge.Merge;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.EngineData;
import spritestage.format.read.Imported;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.project.ProjectFile;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;
import spritestage.testing.RandomEdits;

/** Any mix of changes to the art in one save, merged in a running editor, into a saved project, and into one of the first release. */
class MergePropertiesTest {
    private static final List<Pixels> HERO =
            Fixtures.canvases(Fixtures.read(Fixtures.HERO).sheet());

    /** A frame, and the number of the drawing that it shows. */
    private record Cel(int drawing, Pixels canvas) {
        Cel changed(UnaryOperator<Pixels> change) {
            return new Cel(drawing, change.apply(canvas));
        }
    }

    enum Kept {
        IN_MEMORY,
        IN_A_PROJECT,
        IN_AN_EARLY_PROJECT
    }

    @Property(seed = "13", tries = 400)
    void everyEditEndsOnItsOwnDrawingOrIsListed(@ForAll long seed, @ForAll Kept kept) {
        Random random = new Random(seed);
        List<Pixels> drawings = drawings(random);
        int count = 2 + random.nextInt(7);
        List<Cel> art = IntStream.range(0, count)
                .mapToObj(i -> new Cel(i, drawings.get(i)))
                .collect(Collectors.toCollection(ArrayList::new));
        Document edited = keep(edited(art), kept);

        boolean inserted = random.nextBoolean();
        boolean removed = random.nextBoolean();
        if (removed) {
            art.remove(random.nextInt(art.size()));
        }
        if (inserted) {
            art.add(random.nextInt(art.size() + 1), new Cel(count, drawings.get(count)));
        }
        if (random.nextBoolean()) {
            Collections.shuffle(art, random);
        }
        int recolouring = random.nextInt(4);
        UnaryOperator<Pixels> recolour = recolour(recolouring);
        int pad = random.nextBoolean() ? random.nextInt(9) : 0;
        int shifting = random.nextInt(3);
        Point shift = new Point(random.nextInt(3) - 1, random.nextInt(3) - 1);
        art.replaceAll(cel -> {
            Point by = shifting == 0
                    ? Point.ZERO
                    : shifting == 1 ? shift : new Point(random.nextInt(3) - 1, random.nextInt(3) - 1);
            return cel.changed(recolour)
                    .changed(canvas -> canvas.crop(canvas.bounds().grown(pad).moved((int) -by.x(), (int) -by.y())));
        });
        Document merged = Merge.reload(edited, 0, imported(art));

        RandomEdits.assertSound(merged);
        for (int drawing = 0; drawing < count; drawing++) {
            assertPlacedOrListed(drawing, art, merged);
        }
        if (kept != Kept.IN_AN_EARLY_PROJECT && recolouring <= 1 && !(inserted && removed)) {
            assertThat(merged.reviews())
                    .as("guesses, where the pixels leave no doubt")
                    .isEmpty();
            assertThat(merged.looseEdits()).hasSize(removed ? 1 : 0);
        }
    }

    @Example
    void aVastSheetThatIsRecolouredAndShuffledIsFollowedOrListed() {
        Random random = new Random(1);
        List<Cel> art = IntStream.range(0, 4000)
                .mapToObj(i -> new Cel(i, framed(Fixtures.picture(i))))
                .collect(Collectors.toCollection(ArrayList::new));
        Document edited = edited(art);
        Collections.shuffle(art, random);
        art.replaceAll(cel -> cel.changed(recolour(1)));

        Document merged = Merge.reload(edited, 0, imported(art));

        Set<FrameId> listed = guessed(merged);
        assertThat(merged.sheet().frames().stream()
                                .filter(frame -> !frame.boxes().isEmpty())
                                .count()
                        + merged.looseEdits().size())
                .isEqualTo(art.size());
        assertThat(IntStream.range(0, art.size())
                        .filter(i -> !merged.sheet().frames().get(i).boxes().isEmpty()
                                && !listed.contains(
                                        merged.sheet().frames().get(i).id())))
                .hasSizeGreaterThan(500)
                .allMatch(i -> merged.sheet().frames().get(i).boxes().containsKey("on " + art.get(i).drawing));
    }

    private static void assertPlacedOrListed(int drawing, List<Cel> art, Document merged) {
        String name = "on " + drawing;
        Frames frames = merged.sheet().frames();
        List<Frame> holders =
                frames.stream().filter(frame -> frame.boxes().containsKey(name)).toList();
        assertThat(holders.size()
                        + merged.looseEdits().stream()
                                .filter(edit -> edit.boxes().containsKey(name))
                                .count())
                .isOne();
        holders.stream().filter(frame -> !guessed(merged).contains(frame.id())).forEach(frame -> {
            Box area = Box.of(frame.art().visible());
            assertThat(art.get(frames.positionOf(frame.id())).drawing).isEqualTo(drawing);
            assertThat(frame.boxes()).containsEntry(name, area);
            assertThat(List.of(frame.pivot(), frame.points().get(name)))
                    .containsOnly(area.corners().get(3));
            assertThat(merged.sheet().clips().get(0).steps())
                    .filteredOn(step -> step.marks().contains(name))
                    .extracting(Step::frame)
                    .containsExactly(frame.id());
        });
    }

    private static Set<FrameId> guessed(Document document) {
        return document.reviews().stream()
                .map(review -> ((Review.Guess) review).frame())
                .collect(Collectors.toSet());
    }

    /** Different drawings of one kind, each with room around it: the poses of one character, or noise. */
    private static List<Pixels> drawings(Random random) {
        Map<Pixels, Pixels> distinct = new LinkedHashMap<>();
        int kind = random.nextInt(3);
        List<Pixels> all = new ArrayList<>(
                kind == 0
                        ? HERO
                        : IntStream.range(0, 10)
                                .mapToObj(i -> kind == 1 ? Fixtures.picture(random.nextInt()) : blocks(random))
                                .toList());
        Collections.shuffle(all, random);
        all.forEach(canvas -> distinct.putIfAbsent(Art.of(canvas).pixels(), framed(canvas)));
        return List.copyOf(distinct.values());
    }

    private static Pixels blocks(Random random) {
        int width = 8 + random.nextInt(3);
        return Pixels.paint(
                12, 12, (x, y) -> x < width ? Argb.of(255, 70 * random.nextInt(4), 90, 70 * random.nextInt(4)) : 0);
    }

    private static Pixels framed(Pixels canvas) {
        return canvas.crop(canvas.bounds().grown(1));
    }

    /** None, a tint, a swap of the channels, and one that merges colours. */
    private static UnaryOperator<Pixels> recolour(int kind) {
        return canvas -> canvas.mapped(colour -> switch (kind) {
            case 0 -> colour;
            case 1 -> colour ^ 0x020100;
            case 2 -> Argb.of(Argb.alpha(colour), Argb.blue(colour), Argb.red(colour), 255 - Argb.green(colour));
            default -> colour & 0xffc0c0c0;
        });
    }

    /** Each frame gets a box around its drawing, and a pivot, a point and a mark, all named for the drawing. */
    private static Document edited(List<Cel> art) {
        Document document = Additions.addAll(Document.EMPTY, List.of(imported(art)));
        Sheet sheet = document.sheet();
        Function<FrameId, String> name = id -> "on " + art.get(sheet.frames().positionOf(id)).drawing;
        Frames frames = sheet.frames().changed(sheet.frames().ids(), frame -> {
            Box area = Box.of(frame.art().visible());
            Point corner = area.corners().get(3);
            return frame.withPivot(corner)
                    .withBoxes(Map.of(name.apply(frame.id()), area))
                    .withPoints(Map.of(name.apply(frame.id()), corner));
        });
        return document.withSheet(sheet.withFrames(frames)
                .withClip(
                        sheet.clips().get(0).id(),
                        clip -> clip.withSteps(clip.steps().stream()
                                .map(step -> step.withMarks(List.of(name.apply(step.frame()))))
                                .toList())));
    }

    private static Document keep(Document document, Kept kept) {
        Path file = Path.of("a.spritestage");
        String text = new String(ProjectFile.encode(document, file), UTF_8);
        return switch (kept) {
            case IN_MEMORY -> document;
            case IN_A_PROJECT -> ProjectFile.decode(file, text.getBytes(UTF_8));
            case IN_AN_EARLY_PROJECT ->
                ProjectFile.decode(
                        file, text.replaceAll(", \"drawing\": \\{.*?}", "").getBytes(UTF_8));
        };
    }

    /** The frames are named by their position, as most exporters name them. */
    private static Imported imported(List<Cel> art) {
        Ids ids = new Ids(1);
        Frames frames = Frames.of(IntStream.range(0, art.size())
                .mapToObj(i -> new Frame(ids.frame(), "walk_" + i, Art.of(art.get(i).canvas)))
                .toList());
        Clip clip = new Clip(
                ids.clip(),
                "walk",
                frames.stream()
                        .map(frame -> new Step(ids.step(), frame.id(), 100))
                        .toList());
        Sheet sheet = new Sheet(frames, List.of(clip), SheetPivot.BOTTOM_CENTRE, 0, ids.next());
        return new Imported(
                Path.of("sheet.json"),
                "aseprite-json",
                sheet,
                ImportOptions.DEFAULT,
                null,
                List.of(),
                List.of(),
                Map.of(),
                EngineData.NONE);
    }
}
