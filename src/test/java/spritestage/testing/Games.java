package spritestage.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.write.AtomicFiles;

/** Small workspaces. */
public final class Games {
    private Games() {}

    /** A grid of two by two cells, unlike that of any other number. */
    public static Path grid(Path file, int number) {
        return Fixtures.write(
                file,
                Fixtures.grid(Fixtures.pictures(4 * number, 4 * number + 1, 4 * number + 2, 4 * number + 3), 2, 0, 0));
    }

    /** A project beside such a grid, whose rows are the clips "walk" and "row-2". */
    public static Path project(Path grid, Object... options) {
        List<Object> line = new ArrayList<>(List.of(
                "export", grid, "--cell", "6x8", "--preset", "rows", "--format", "project", "--out", grid.getParent()));
        line.addAll(List.of(options));
        Invocation.of(line.toArray()).succeeded();
        return edit(
                grid.resolveSibling(FileNames.stem(grid) + ".spritestage"),
                "{'edit':'rename-clip','clip':'row-1','to':'walk'}");
    }

    public static Path edit(Path project, String... edits) {
        Path script = Fixtures.write(project.resolveSibling(".script"), String.join("\n", edits));
        Invocation.of("edit", project, "--script", script).succeeded();
        AtomicFiles.deleteIfPossible(script);
        return project;
    }

    /** Aseprite JSON with the clip "idle". */
    public static Path sheet(Path folder, String name, int number) {
        Path made = Fixtures.aseprite(folder, Fixtures.pictures(number, number + 100), Fixtures.tag("idle", 0, 1));
        try {
            Files.move(folder.resolve("sheet.png"), folder.resolve(name + ".png"), StandardCopyOption.REPLACE_EXISTING);
            return Files.move(
                    Fixtures.edit(made, "sheet.png", name + ".png"),
                    folder.resolve(name + ".json"),
                    StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The digest of every file under a folder, by its path there. */
    public static Map<String, String> contents(Path folder) {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
            return files.filter(Files::isRegularFile)
                    .collect(Collectors.toMap(
                            file -> folder.relativize(file).toString(),
                            file -> Digests.ofFile(file).orElseThrow()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
