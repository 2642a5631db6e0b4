package spritestage.format.piskel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.format.limit.Limit;
import spritestage.format.packed.Omissions;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.io.files.FileNames;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.UniqueNames;

/** Reads a {@code .piskel} file, and draws its layers over each other. */
public final class PiskelReader implements SheetReader {
    private static final int MODEL_VERSION = 2;
    private static final double USUAL_FPS = 12;
    /** A cel costs at least as much as this many pixels do, however small it is. */
    private static final int LEAST_CEL_COST = 4096;

    @Override
    public String name() {
        return "piskel";
    }

    @Override
    public boolean recognises(Probe file) {
        return file.isJson() && file.json().node().path("piskel").has("layers");
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        if (file.json().get("modelVersion").integer(MODEL_VERSION) != MODEL_VERSION) {
            throw sheet.refusal(
                    "is a Piskel file whose modelVersion is not 2. Open it in Piskel, and save it again or export a PNG.");
        }
        file.warnOfRepeatedKeys(sheet);
        JsonValue piskel = file.json().get("piskel");
        Rect cell = new Rect(0, 0, side(piskel.get("width")), side(piskel.get("height")));
        ImageLimits.check(file.path() + ": its canvas", cell.width(), cell.height());
        Limit.Tally drawn = sheet.tally(Limit.PIXELS, "its layers have");
        List<PiskelLayer> layers = new ArrayList<>();
        for (JsonValue stored : piskel.get("layers").items()) {
            PiskelLayer layer = PiskelLayer.of(stored);
            drawn.add(layer.frameCount() * Math.max(LEAST_CEL_COST, cell.area()));
            layers.add(layer);
        }
        int count = layers.stream().mapToInt(PiskelLayer::frameCount).max().orElse(0);
        sheet.expectPixels(count * cell.area());

        int[][] canvases = new int[count][(int) cell.area()];
        List<PiskelLayer> shown = shown(layers, sheet);
        for (int i = 0; i < shown.size(); i++) {
            sheet.progress().report("Drawing layers", i, shown.size());
            shown.get(i).drawOn(canvases, cell);
        }
        for (int[] canvas : canvases) {
            Art art = Art.of(Pixels.adopt(cell.width(), cell.height(), canvas));
            sheet.addFrame(FileNames.stem(file.path()) + " " + sheet.size(), art);
        }
        setRate(piskel.get("fps").number(USUAL_FPS), sheet);
        addClip(piskel.get("hiddenFrames"), sheet);
    }

    /** At 0 frames a second Piskel's preview stands still, and the frames have no time of their own. */
    private static void setRate(double fps, SheetBuilder sheet) {
        if (fps > 0) {
            Omissions omissions = new Omissions();
            int ms = omissions.stepMs(1000 / fps, SheetBuilder.ALL);
            IntStream.range(0, sheet.size()).forEach(position -> sheet.setDuration(position, ms));
            omissions.warnOf(sheet);
        }
    }

    private static int side(JsonValue length) {
        if (length.integer() < 1) {
            throw length.expected("1 or more");
        }
        return length.integer();
    }

    /** Piskel has no hidden layers, but a person may hide some here. */
    private static List<PiskelLayer> shown(List<PiskelLayer> layers, SheetBuilder sheet) {
        Map<String, Boolean> choices = sheet.options().layers();
        Map<String, Boolean> switches = new LinkedHashMap<>();
        UniqueNames free = new UniqueNames(List.of());
        List<PiskelLayer> shown = new ArrayList<>();
        for (PiskelLayer layer : layers) {
            String name = free.claim(layer.name());
            boolean on = choices.getOrDefault(name, true);
            switches.put(name, on);
            if (on) {
                shown.add(layer);
            }
        }
        sheet.setLayers(switches);
        List<String> unknown = choices.keySet().stream()
                .filter(name -> !switches.containsKey(name))
                .toList();
        if (!unknown.isEmpty()) {
            sheet.warn("It has no layer " + Text.quoteAll(unknown) + " to show or hide. Its layers are "
                    + Text.quoteAll(switches.keySet()) + ".");
        }
        return shown;
    }

    /** A hidden frame is kept, but is not played. Piskel writes an empty list in several ways, such as {@code [""]}. */
    private static void addClip(JsonValue hiddenFrames, SheetBuilder sheet) {
        Set<Integer> hidden =
                hiddenFrames.node().valueStream().map(frame -> frame.asInt(-1)).collect(Collectors.toSet());
        List<Integer> played = IntStream.range(0, sheet.size())
                .filter(frame -> !hidden.contains(frame))
                .boxed()
                .toList();
        if (!played.isEmpty()) {
            sheet.addLoop(SheetBuilder.ALL, played);
        }
    }
}
