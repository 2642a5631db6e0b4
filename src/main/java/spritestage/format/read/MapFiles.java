package spritestage.format.read;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.options.MapUse;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Maps;
import spritestage.pixels.Normals;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;

/** Reads the maps that lie beside a picture. One that cannot be used is a warning, and the sheet opens without it. */
public final class MapFiles {
    private static final int MOST_FRAMES_CHECKED = 16;

    /** How much greener a silhouette's lower edge must be than its upper one, for the map to count as upside down. */
    private static final double CLEAR_LEAD = 0.25;

    private MapFiles() {}

    public static Maps beside(Path picture, Rect size, SheetBuilder sheet) {
        return among(picture, size, Files::isRegularFile, sheet);
    }

    /** Only the files that {@code exists} knows of are looked at. */
    public static Maps among(Path picture, Rect size, Predicate<Path> exists, SheetBuilder sheet) {
        if (sheet.options().maps() == MapUse.OFF) {
            return Maps.NONE;
        }
        Function<Plane, @Nullable Pixels> map = plane -> MapNames.find(picture, plane, exists)
                .flatMap(file -> read(file, plane, picture, size, sheet))
                .orElse(null);
        return asAsked(new Maps(map.apply(Plane.NORMAL), map.apply(Plane.EMISSIVE)), sheet);
    }

    /** With green pointing up, as every sheet holds its normals. */
    public static Maps asAsked(Maps read, SheetBuilder sheet) {
        return read.reversed(false, sheet.options().maps() == MapUse.GREEN_DOWN);
    }

    /** Warns if the normals at the top of the frames point down, and those at the bottom up. */
    static void checkGreen(Stream<Art> pictures, SheetBuilder sheet) {
        double lead = pictures.flatMap(art -> Stream.ofNullable(art.maps().normal()))
                .limit(MOST_FRAMES_CHECKED)
                .mapToDouble(Normals::greenAtTheTop)
                .average()
                .orElse(0);
        if (lead < -CLEAR_LEAD) {
            boolean down = sheet.options().maps() == MapUse.GREEN_UP;
            sheet.warn(new Message(
                    "In its normal map green seems to point " + (down ? "down" : "up")
                            + ", so light from above would fall from below. Read it as green-"
                            + (down ? "down." : "up."),
                    Remedy.SET_MAP_USE));
        }
    }

    private static Optional<Pixels> read(Path file, Plane plane, Path picture, Rect size, SheetBuilder sheet) {
        sheet.uses(file);
        String subject = "Its " + Choices.name(plane) + " map " + FileNames.name(file);
        Pixels map;
        try {
            Rect own = Pictures.bounds(file);
            if (!own.equals(size)) {
                sheet.warn(new Message(
                        subject + " is " + Text.size(own.width(), own.height()) + ", and " + FileNames.name(picture)
                                + " is " + Text.size(size.width(), size.height())
                                + ", so the map is not used. Save it at the same size, or switch the maps off.",
                        Remedy.SET_MAP_USE));
                return Optional.empty();
            }
            map = Pictures.read(file, Progress.NONE);
        } catch (UserException e) {
            Progress.stopIfCancelled();
            sheet.warn(subject + " is not used. " + e.getMessage());
            return Optional.empty();
        }
        sheet.expectPixels(size.area());
        if (plane == Plane.NORMAL && !Normals.areIn(map)) {
            sheet.warn(new Message(
                    subject + " does not have the colours of one. If it is other art, switch the maps off.",
                    Remedy.SET_MAP_USE));
        }
        return Optional.of(map);
    }
}
