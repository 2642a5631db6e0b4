package spritestage.format.frames;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spritestage.format.options.ColourKey;
import spritestage.format.options.MapUse;
import spritestage.format.read.BorderColours;
import spritestage.format.read.MapFiles;
import spritestage.format.read.MapNames;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.message.Progress;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.sheet.Art;
import spritestage.sheet.NumberedName;

/** Reads the pictures of a folder, and of the folders directly inside it, as one frame each. */
public final class FolderReader implements SheetReader {
    public static final String NAME = "frames";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean recognises(Probe file) {
        return file.isFolder();
    }

    @Override
    public void read(Probe folder, SheetBuilder sheet) {
        List<String> chosen = sheet.options().only();
        List<Path> listed = chosen.isEmpty() ? FolderListing.of(folder.path()).pictures() : List.of();
        List<Path> art = sheet.options().maps() == MapUse.OFF ? listed : MapNames.withoutMaps(listed);
        List<String> names = (chosen.isEmpty()
                        ? art.stream().map(file -> FolderListing.nameIn(folder.path(), file))
                        : chosen.stream())
                .sorted(Comparator.comparing(NumberedName::of, NumberedName.NATURAL_ORDER))
                .toList();
        if (names.isEmpty()) {
            throw sheet.refusal(
                    "is a folder with no PNG or other picture in it. Put one for each frame or strip there, or open a sheet's own file.");
        }
        sheet.expectFrames(names.size());
        names.forEach(name ->
                sheet.expectPixels(Pictures.bounds(folder.path().resolve(name)).area()));
        Set<Path> frames = names.stream().map(folder.path()::resolve).collect(Collectors.toSet());
        Predicate<Path> exists = chosen.isEmpty() ? Set.copyOf(listed)::contains : Files::isRegularFile;
        Predicate<Path> mayBeMap = file -> exists.test(file) && !(MapNames.hasSuffix(file) && frames.contains(file));
        for (String name : names) {
            sheet.progress().report("Reading frames", sheet.size(), names.size());
            Path file = folder.path().resolve(name);
            sheet.uses(file);
            Pixels image = Pictures.read(file, Progress.NONE);
            sheet.addFrame(name, Art.of(image, MapFiles.among(file, image.bounds(), mayBeMap, sheet)));
        }
        Integer key = sheet.options().key().automatic()
                ? background(sheet)
                : sheet.options().key().colour();
        sheet.settle(sheet.options().withKey(ColourKey.of(key)));
        if (key != null) {
            sheet.keyOut(key);
        }
        sheet.groupByName();
    }

    private static @Nullable Integer background(SheetBuilder sheet) {
        BorderColours borders = new BorderColours();
        for (int i = 0; i < sheet.size(); i++) {
            Pixels canvas = sheet.frame(i).art().canvas();
            if (!canvas.isOpaque()) {
                return null;
            }
            borders.add(canvas, canvas.bounds());
        }
        Integer colour = borders.majority();
        if (colour != null) {
            sheet.warn(BorderColours.notice(colour));
        }
        return colour;
    }
}
