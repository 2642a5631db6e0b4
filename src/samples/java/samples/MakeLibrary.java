package samples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Draws the starter library from its text grids. Every run gives the same pixels and the same text. */
public final class MakeLibrary {
    private static final List<String> CATEGORIES = List.of("character", "enemy", "prop", "pickup", "effect");

    private MakeLibrary() {}

    /** Reads the art in the folder named by the first argument, and writes into the one named by the second. */
    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            System.err.println("Usage: MakeLibrary <art folder> <output folder>");
            System.exit(2);
        }
        write(Path.of(args[0]), Path.of(args[1]));
    }

    /** Writes a sheet for each art file, and their index, into a folder, which is created if it is missing. */
    public static void write(Path art, Path folder) throws IOException {
        Files.createDirectories(folder);
        List<String> entries = new ArrayList<>();
        for (ArtFile asset : read(art)) {
            asset.sheet().write(folder);
            entries.add(indexEntry(asset));
        }
        Files.writeString(folder.resolve("index.json"), Json.format("""
                {
                  "version": 1,
                  "assets": [
                %s
                  ]
                }
                """, Json.members(entries, 4)));
    }

    private static List<ArtFile> read(Path art) throws IOException {
        List<ArtFile> assets = new ArrayList<>();
        try (Stream<Path> files = Files.list(art)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".txt")).toList()) {
                assets.add(new ArtFile(file));
            }
        }
        assets.sort(Comparator.comparingInt((ArtFile asset) -> CATEGORIES.indexOf(asset.fact("category")))
                .thenComparing(ArtFile::id));
        return assets;
    }

    private static String indexEntry(ArtFile asset) {
        return Json.format(
                """
                { "id": "%s", "title": "%s", "category": "%s", "tags": ["%s"], "clip": "%s", \
                "licence": "CC0-1.0", "author": "SpriteStage" }
                """,
                asset.id(),
                asset.fact("title"),
                asset.fact("category"),
                asset.fact("tags").replace(" ", "\", \""),
                asset.fact("shows"));
    }
}
