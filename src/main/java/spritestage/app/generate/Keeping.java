package spritestage.app.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.app.library.OwnSheets;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.generate.ArtRules;
import spritestage.generate.Brief;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;

/** Keeps cleaned pictures as a sprite, or as further modes of one. */
public record Keeping(UserFolders folders, Path folder) {
    /** An original, and the art that it gave. */
    public record Chosen(Original original, Pixels art) {}

    /** Several are alternatives, so each is a clip of its own. Returns the sprite's project, and then the new PNGs. */
    public List<Path> keep(List<Chosen> chosen, String name, Progress progress) {
        Original first = chosen.get(0).original;
        Brief brief = first.brief();
        Map<String, Pixels> modes = new LinkedHashMap<>();
        chosen.forEach(one ->
                modes.put(brief.mode() + (modes.isEmpty() ? "" : "-" + (char) ('a' + modes.size())), one.art));
        KeptSprite sprite = new KeptSprite(folder, brief.isFurtherMode() ? brief.sprite() : name);
        List<Path> files = brief.isFurtherMode()
                ? Stream.concat(Stream.of(sprite.project()), sprite.add(modes, progress).stream())
                        .toList()
                : sprite.create(modes, folders, progress);
        IntStream.range(0, chosen.size()).forEach(i -> chosen.get(i).original.recordKept(sprite, files.get(i + 1)));
        if (!brief.isFurtherMode()) {
            new OwnSheets(folders).add(sprite.project(), brief, first.provider());
        }
        return files;
    }

    /** The file that has the folder's art rules. If there is none, the usual ones are written for the person to edit. */
    public Path rulesFile() {
        Path found = ArtRules.fileFor(folder).orElse(null);
        if (found != null) {
            return found;
        }
        Path file = folder.resolve(ArtRules.NAME);
        new GuardedWriter(List.of())
                .write(
                        Output.of(file, (ArtRules.USUAL.text() + "\n").getBytes(UTF_8), List.of()),
                        art -> false,
                        Progress.NONE);
        return file;
    }
}
