package spritestage.project.source;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.merge.Additions;
import spritestage.format.Importer;
import spritestage.format.clips.ClipsFile;
import spritestage.format.options.ColourKey;
import spritestage.format.options.Gap;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.painted.PaintedSheets;
import spritestage.format.read.EngineData;
import spritestage.format.read.Imported;
import spritestage.format.read.MapNames;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.program.ArtProgram;
import spritestage.program.CommandFile;
import spritestage.program.ProgramAccess;
import spritestage.program.ProgramKind;
import spritestage.program.ProgramRun;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Problem;

/** Reads a source that a program makes: runs it, and joins the sheets that it wrote. Only the program's own files are the source's. */
record ProgramSource(Path file, ProgramKind kind, ImportOptions options, Progress progress) {
    /** Data files describe the pictures beside them, and a picture with none is cut as a grid. */
    private static final Set<String> DATA = Set.of("json", "atlas", "xml", "plist", "yaml", "aseprite", "ase");

    Imported read(ProgramAccess access, Consumer<Path> used) {
        Set<Path> inputs = new LinkedHashSet<>(List.of(file));
        Consumer<Path> reached = used.andThen(inputs::add);
        used.accept(file);
        try (ProgramRun run = ProgramRun.of(file, kind, access, reached, progress)) {
            run.requireSuccess();
            // The scratch folder is gone by the time that anyone reads of it.
            UnaryOperator<String> plain =
                    text -> text.replace(run.out() + File.separator, FileNames.name(file) + " wrote ")
                            .replace(run.out().toString(), "What " + FileNames.name(file) + " wrote");
            try {
                List<Imported> made = switch (kind) {
                    case PXL -> ofPxl(run.out());
                    case PAINTED -> PaintedSheets.read(file, run.out(), options, reached, progress);
                    case COMMAND -> ofCommand(run.out(), CommandFile.read(FileNames.target(file)));
                };
                List<Problem> problems = made.stream()
                        .flatMap(one -> one.problems().stream())
                        .map(problem -> Problem.warning(plain.apply(problem.message())))
                        .toList();
                return new Imported(
                        file,
                        Choices.name(kind),
                        made.size() == 1
                                ? made.get(0).sheet()
                                : Additions.addAll(Document.EMPTY, made).sheet(),
                        options,
                        null,
                        problems,
                        List.copyOf(inputs),
                        made.get(0).layers(),
                        EngineData.NONE);
            } catch (UserException e) {
                throw new UserException(plain.apply(e.getMessage()), e);
            }
        }
    }

    /** Its sheets, if it defines any. Otherwise its anims and sprites, or else its scenes. */
    private List<Imported> ofPxl(Path out) {
        List<Path> sheets = filesIn(out, "json");
        List<Path> sprites = Stream.concat(
                        filesIn(out.resolve("anims"), "json").stream(), filesIn(out.resolve("sprites"), "png").stream())
                .toList();
        List<Path> scenes = filesIn(out.resolve("scenes"), "png");
        List<Path> chosen = Stream.of(sheets, sprites, scenes)
                .filter(files -> !files.isEmpty())
                .findFirst()
                .orElseThrow(this::nothingWritten);
        ImportOptions whole = options.withKey(ColourKey.NONE)
                .withGrid(GridOptions.DEFAULT.withCut(new GridOptions.CellCount(1, 1), Gap.NONE, Gap.NONE));
        List<Imported> made = new ArrayList<>(chosen.stream()
                .map(one -> Importer.read(one, Pictures.hasExtension(one) ? whole : options, progress))
                .toList());
        Set<String> shown = made.stream()
                .flatMap(one -> one.sheet().frames().stream())
                .map(frame -> NumberedName.withoutExtension(frame.name()))
                .flatMap(name -> Stream.of(name, name.replaceFirst("_\\d+$", "")))
                .collect(Collectors.toSet());
        List<String> leftOut = Stream.concat(sprites.stream(), scenes.stream())
                .filter(one -> !chosen.contains(one))
                .map(FileNames::stem)
                .filter(name -> !shown.contains(name))
                .toList();
        if (!leftOut.isEmpty()) {
            made.set(
                    0,
                    made.get(0)
                            .withProblems(
                                    List.of(
                                            Problem.warning(
                                                    FileNames.name(file) + ": It also makes " + Text.quoteAll(leftOut)
                                                            + ", which no sheet of its has. List them in a sheet to have them here."))));
        }
        return made;
    }

    /** The file that it names, or its data files, or its one picture, or else the folder of frames. */
    private List<Imported> ofCommand(Path out, CommandFile command) {
        List<Path> all = BoundedFiles.list(out);
        List<Path> data = all.stream()
                .filter(one -> DATA.contains(FileNames.extension(one)) && !ClipsFile.hasSuffix(one))
                .toList();
        List<Path> art = MapNames.withoutMaps(all.stream()
                .filter(one -> Pictures.isPicture(one) || Files.isDirectory(one))
                .toList());
        List<Path> chosen = !command.sheet().isEmpty()
                ? List.of(out.resolve(command.sheet()))
                : !data.isEmpty() ? data : art.size() > 1 ? List.of(out) : art;
        if (chosen.isEmpty()) {
            throw nothingWritten();
        }
        if (!Files.exists(chosen.get(0))) {
            throw UserException.in(
                    file,
                    "names the sheet " + Text.quote(command.sheet()) + ", but its command wrote "
                            + (all.isEmpty() ? "nothing" : FileNames.quoteAll(all)) + " in " + ArtProgram.OUT
                            + ". Check both.");
        }
        ImportOptions cut = command.cell().isEmpty()
                ? options
                : options.withGrid(options.grid()
                        .withCut(
                                new GridOptions.CellSize(
                                        command.cell().get(0), command.cell().get(1)),
                                Gap.NONE,
                                Gap.NONE));
        return chosen.stream().map(one -> Importer.read(one, cut, progress)).toList();
    }

    private UserException nothingWritten() {
        return UserException.in(
                file,
                kind == ProgramKind.PXL
                        ? "defines no sprite, anim or sheet. Add one whose name does not start with _."
                        : "ended, and did not write its sheet in " + ArtProgram.OUT + ". Check its command.");
    }

    private static List<Path> filesIn(Path folder, String extension) {
        return Files.isDirectory(folder)
                ? MapNames.withoutMaps(BoundedFiles.list(folder).stream()
                        .filter(one -> FileNames.extension(one).equals(extension))
                        .toList())
                : List.of();
    }
}
