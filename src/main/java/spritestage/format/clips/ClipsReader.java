package spritestage.format.clips;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import spritestage.format.gif.GifReader;
import spritestage.format.options.ImportOptions;
import spritestage.format.packed.FolderListings;
import spritestage.format.packed.Page;
import spritestage.format.packed.Region;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.format.write.Sidecar;
import spritestage.message.Text;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Playback;

/** Reads the pictures of an export that has no data file but its {@code NAME.clips.json}, as a frame for each sprite. */
public final class ClipsReader implements SheetReader {
    public static final String NAME = Sidecar.FORMAT;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean recognises(Probe file) {
        return file.isJson()
                && Pattern.compile("\"format\"\\s*:\\s*\"" + Sidecar.FORMAT + '"')
                        .matcher(ClipsFile.hasSuffix(file.path()) ? file.text() : file.headText())
                        .find();
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        ClipsFile clips = ClipsFiles.read(file.path());
        switch (clips.layout()) {
            case PAGES -> Page.addAll(pages(clips), sheet);
            case FRAMES -> Page.addAll(loosePictures(clips), sheet);
            case GIFS -> addGifs(clips, sheet);
            case GRID, DATA_FILE ->
                throw sheet.refusal(
                        "has the clips of an export whose " + (clips.columns() > 0 ? "image" : "data file")
                                + " is not beside it under the same name. Put the export's files in one folder, or export it again.");
        }
    }

    /** Frames keep their order, so each run of them on one image is a page. */
    private static List<Page> pages(ClipsFile clips) {
        List<Page> pages = new ArrayList<>();
        for (Frame sprite : clips.sheet().frames()) {
            ClipsFile.Stored stored = clips.storedOf(sprite);
            String image = requireNonNull(stored.page());
            if (pages.isEmpty() || !pages.get(pages.size() - 1).image().equals(image)) {
                pages.add(new Page(clips.path(), image, null, false, new ArrayList<>()));
            }
            pages.get(pages.size() - 1).regions().add(requireNonNull(stored.region()));
        }
        return pages;
    }

    private static List<Page> loosePictures(ClipsFile clips) {
        return clips.sheet().frames().stream()
                .map(sprite -> new Page(
                        clips.path(),
                        sprite.name(),
                        sprite.art().bounds(),
                        false,
                        List.of(Region.plain(sprite.name(), sprite.art().bounds()))))
                .toList();
    }

    /** A sprite that no clip shows is in no GIF. */
    private static void addGifs(ClipsFile clips, SheetBuilder sheet) {
        List<String> names = clips.gifNames();
        FolderListings folders = new FolderListings();
        Map<FrameId, Art> pictures = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            Path gif = folders.beside(clips.path(), name)
                    .orElseThrow(() -> sheet.refusal("its GIF " + Text.quote(name)
                            + " is not beside it. Put the export's files in one folder, or export it again."));
            sheet.uses(gif);
            SheetBuilder frames = new SheetBuilder(gif, ImportOptions.DEFAULT, sheet.progress());
            new GifReader().read(new Probe(gif), frames);
            Clip clip = clips.sheet().clips().get(i);
            Playback playback = new Playback(clip);
            if (playback.length() != frames.size()) {
                throw sheet.refusal("the clip " + Text.quote(clip.name()) + " plays "
                        + Text.count(playback.length(), "step") + ", but " + name + " has "
                        + Text.count(frames.size(), "frame") + ". Export it again, or open the GIF itself.");
            }
            for (int visit = 0; visit < frames.size(); visit++) {
                Art art = frames.frame(visit).art();
                if (pictures.putIfAbsent(
                                clip.steps().get(playback.positionOf(visit)).frame(), art)
                        == null) {
                    sheet.expectPixels(art.visible().area());
                }
            }
        }
        clips.sheet().frames().stream()
                .filter(sprite -> pictures.containsKey(sprite.id()))
                .forEach(sprite -> sheet.addFrame(sprite.name(), requireNonNull(pictures.get(sprite.id()))));
    }
}
