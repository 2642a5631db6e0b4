package spritestage.app.style;

import java.nio.file.Path;
import java.util.List;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.format.options.ColourKey;
import spritestage.format.options.Gap;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.program.ProgramAccess;
import spritestage.sheet.Frame;
import spritestage.style.Style;

/** Reads the sheets that are marked as gold. */
public final class GoldSheets {
    private GoldSheets() {}

    /** A picture of ground has no background to strip and no grid to guess: it is one tile, or a strip of them. */
    public static Opened open(
            Path file, Style.Kind kind, ImportOptions options, ProgramAccess programs, Progress progress) {
        if (kind == Style.Kind.TERRAIN && options.equals(ImportOptions.DEFAULT) && Pictures.isPicture(file)) {
            Rect size = Pictures.bounds(file);
            int width = size.width() % size.height() == 0 ? size.height() : size.width();
            return Opener.open(
                    file,
                    options.withKey(ColourKey.NONE)
                            .withGrid(GridOptions.DEFAULT.withCut(
                                    new GridOptions.CellSize(width, size.height()), Gap.NONE, Gap.NONE)),
                    progress);
        }
        return Opener.open(List.of(file), options, programs, progress);
    }

    /** The frame that stands for a sheet, trimmed. */
    public static Pixels cover(Style.Gold gold, Style.Kind kind, Progress progress) {
        return open(gold.file(), kind, ImportOptions.DEFAULT, ProgramAccess.NONE, progress)
                .whole()
                .sheet()
                .frames()
                .stream()
                .map(Frame::art)
                .filter(art -> !art.isBlank())
                .findFirst()
                .orElseThrow(() -> UserException.in(gold.file(), "has only blank frames. Choose another sheet."))
                .pixels();
    }

    /** The style with these sheets as gold too, once each is known to open. One that is gold already keeps its caption. */
    public static Style marked(Style style, List<Path> files, String licence, Progress progress) {
        List<Style.Gold> gold = files.stream()
                .map(FileNames::real)
                .map(file -> style.gold().stream()
                        .filter(old -> old.file().equals(file))
                        .findFirst()
                        .map(old -> new Style.Gold(file, old.caption(), licence.isEmpty() ? old.licence() : licence))
                        .orElseGet(() -> Style.Gold.of(file, licence)))
                .toList();
        Style marked = style.withGold(gold);
        gold.forEach(sheet -> cover(sheet, style.kind(), progress));
        return marked;
    }
}
