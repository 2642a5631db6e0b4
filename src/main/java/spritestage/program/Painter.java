package spritestage.program;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import spritestage.io.files.FileNames;
import spritestage.io.files.Resources;
import spritestage.io.write.AtomicFiles;
import spritestage.message.UserException;

/** Our script that paints a sheet in the person's Node, with stand-ins for the engine. Its source is in {@code painter}. */
final class Painter {
    /** Before 22.13, Node has this flag under another name, and answers this one with {@link #BAD_OPTION}. */
    static final String PERMISSION = "--permission";

    static final String OLD_PERMISSION = "--experimental-permission";
    static final int BAD_OPTION = 9;

    private static final Map<String, String> FILES = Map.of(
            "paint.cjs",
            "painter/paint.cjs",
            "modules.cjs",
            "painter/modules.cjs",
            "engine.cjs",
            "painter/engine.cjs",
            "typescript.cjs",
            "META-INF/resources/webjars/typescript/5.9.3/lib/typescript.js");

    private Painter() {}

    /** Node may read the project and our script, may write only the scratch folder, and may start no other program. */
    static List<String> command(Path file, Path project, ProgramTools tools) {
        if (project.toString().contains("*")) {
            throw UserException.in(
                    file,
                    "lies in a folder with * in its path, which Node would take as leave to read others. Rename that folder.");
        }
        Path own = folder(tools);
        return List.of(
                tools.node(),
                PERMISSION,
                "--allow-fs-read=" + project,
                "--allow-fs-read=" + own,
                "--allow-fs-write=" + ArtProgram.OUT,
                "--max-old-space-size=1024",
                own.resolve("paint.cjs").toString(),
                file.toString(),
                ArtProgram.OUT);
    }

    static void unpack(ProgramTools tools) {
        FILES.forEach((name, resource) ->
                AtomicFiles.writeIfDifferent(folder(tools).resolve(name), Resources.bytes(resource)));
    }

    private static Path folder(ProgramTools tools) {
        return FileNames.target(tools.cache()).resolve("painter");
    }
}
