package spritestage.mcp;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.app.export.Export;
import spritestage.app.export.Render;
import spritestage.app.export.SheetExport;
import spritestage.app.inspect.Inspection;
import spritestage.app.inspect.InspectionJson;
import spritestage.app.library.Asset;
import spritestage.app.library.AssetCopy;
import spritestage.app.open.OpenDocument;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.app.open.Saver;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.app.script.EditKinds;
import spritestage.app.script.Script;
import spritestage.app.stage.StageFiles;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.document.Source;
import spritestage.format.options.ImportOptions;
import spritestage.gl.GlContext;
import spritestage.gl.Renderer;
import spritestage.io.files.Confinement;
import spritestage.io.files.FileNames;
import spritestage.io.files.FileSet;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.system.UserFolders;
import spritestage.message.Choices;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Rect;
import spritestage.project.ProjectFile;
import spritestage.project.SourceJson;
import spritestage.scene.stage.View;
import spritestage.setting.OneOf;
import spritestage.setting.Schemas;
import spritestage.setting.SettingValues;
import spritestage.setting.WholeRange;
import spritestage.sheet.Problem;

/** The tools, each a thin layer over the use case that the command of the same name calls. None publishes, pays or runs a program. */
final class Tools {
    private static final String FILE =
            "A project, a sheet or a folder of frames, from the server's folder. A sheet that has a project beside it stands for that project.";
    private static final int LARGEST_PICTURE = 2048;

    private final Path root;
    private final UserFolders folders;
    private final GuardedWriter writer;
    private final Set<Path> written = new HashSet<>();

    Tools(Path root, UserFolders folders) {
        this.root = root;
        this.folders = folders;
        this.writer = GuardedWriter.of(folders);
    }

    List<Tool> all() {
        ObjectNode list =
                Json.object().set("category", OneOf.of(Asset.Category.class).schema());
        ObjectNode edit = Tool.texts("file", FILE);
        edit.putObject("edits")
                .put("type", "array")
                .put("minItems", 1)
                .putObject("items")
                .putArray("oneOf")
                .addAll(EditKinds.schemas().valueStream().toList());
        ObjectNode render = Tool.texts(
                "file",
                FILE,
                "clip",
                "The clip or action to show. Default: the first.",
                "out",
                "A .png or .gif to write as well.");
        render.set("view", OneOf.of(View.class).schema());
        render.putObject("time")
                .put("type", "number")
                .put("minimum", 0)
                .put("description", "The moment to draw, in milliseconds.");
        render.set(
                "size",
                Schemas.list(new WholeRange(1, LARGEST_PICTURE).schema(), 2)
                        .put("description", "The picture's width and height."));
        ObjectNode export = Tool.texts(
                "file",
                FILE,
                "out",
                "The folder to write into.",
                "stem",
                "The name of the files. Default: the input's.");
        export.set("format", new OneOf<>(Export.formats()).schema());
        return List.of(
                new Tool(
                        "list_assets",
                        "Lists the library of ready-made CC0 sheets.",
                        true,
                        list,
                        List.of(),
                        this::listAssets),
                new Tool(
                        "add_asset",
                        "Copies a sheet of the library into a folder, as Aseprite JSON and PNG.",
                        false,
                        Tool.texts(
                                "id",
                                "As list_assets gives it.",
                                "out",
                                "The folder to copy it into. Default: the server's."),
                        List.of("id"),
                        this::addAsset),
                new Tool(
                        "inspect",
                        "Says what is in a sheet, as JSON: its frames, its clips with their steps and marks, and its problems.",
                        true,
                        Tool.texts("file", FILE),
                        List.of("file"),
                        this::inspect),
                new Tool(
                        "edit",
                        "Makes edits in order, and saves them in the sheet's project, which is made beside it if there is none. If one fails, nothing is saved. Art is never changed. Clips go by name, and frames and steps by position from 0.",
                        false,
                        edit,
                        List.of("file", "edits"),
                        this::edit),
                new Tool(
                        "render",
                        "Draws a clip, flat or on a stage, and returns the picture.",
                        false,
                        render,
                        List.of("file"),
                        this::render),
                new Tool(
                        "export",
                        "Writes the sheet in an engine's format. Set its options with the edit set-export.",
                        false,
                        export,
                        List.of("file", "format", "out"),
                        this::export));
    }

    private Tool.Answer listAssets(JsonValue given) {
        Asset.Category wanted = given.get("category").ifPresent(category -> category.choice(Asset.Category.class));
        return Tool.Answer.of(Stream.of(Json.object()
                .arrayNode()
                .addAll(Asset.all().stream()
                        .filter(asset -> wanted == null || asset.category() == wanted)
                        .map(Asset::toJson)
                        .toList())
                .toString()));
    }

    private Tool.Answer addAsset(JsonValue given) {
        Asset asset = Asset.withId(given.get("id").text());
        Path folder = given.get("out").isPresent() ? inside(given.get("out")) : root;
        return Tool.Answer.of(Stream.of(
                wrote(AssetCopy.add(asset, folder, writer, file -> false, Progress.NONE)),
                "Its licence is " + asset.licence() + "."));
    }

    private Tool.Answer inspect(JsonValue given) {
        Opened opened = open(given);
        StringWriter text = new StringWriter();
        try {
            InspectionJson.write(
                    InspectionJson.withinLimit(Inspection.of(relative(opened.file()), opened, folders)),
                    Message::text,
                    new PrintWriter(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Tool.Answer.of(Stream.of(text.toString().strip()));
    }

    private Tool.Answer edit(JsonValue given) {
        List<JsonValue> edits = given.get("edits").items();
        if (edits.isEmpty()) {
            throw given.get("edits").expected("a list of at least one edit");
        }
        Opened opened = open(given);
        Opened.SavedFile saved = opened.saved();
        Path project = saved != null ? saved.path() : projectOf(named(given));
        try (OpenDocument document = new OpenDocument(opened, Runnable::run, OpenDocument.Watching.NOTHING)) {
            new Script(
                            Path.of("edits"),
                            edits.stream().map(edit -> edit.node().toString()).collect(Collectors.joining("\n")))
                    .applyTo(document, FileNames.folder(project), Progress.NONE);
            Document edited = document.document();
            // An editor that has the project open may repeat its exports by itself.
            edited.savedExports().stream()
                    .filter(export -> !opened.document().savedExports().contains(export))
                    .flatMap(export -> export.get(ExportTarget.FOLDER).stream())
                    .forEach(this::inside);
            Saver saver = new Saver(folders);
            Saver.Result unused = saved != null ? saver.saveOver(edited, saved) : saver.save(edited, inside(project));
            return Tool.Answer.of(Stream.concat(Stream.of(wrote(List.of(project))), warnings(edited.problems())));
        }
    }

    private Tool.Answer render(JsonValue given) {
        Path out = given.get("out").ifPresent(this::inside);
        if (out != null && !Render.canWrite(out)) {
            throw given.get("out").expected("a name that ends in .png or .gif");
        }
        double time = given.get("time").number(0);
        if (time < 0 || time > 1e12) {
            throw given.get("time").expected("from 0 to 1e12");
        }
        Opened opened = open(given);
        Document document = opened.whole();
        StageFiles files = StageFiles.read(document, folders, Progress.NONE);
        Render render = Render.of(
                opened,
                new Render.Request(
                        given.get("view").isPresent() ? given.get("view").choice(View.class) : View.FLAT,
                        given.get("clip").ifPresent(JsonValue::text),
                        time,
                        given.get("size").ifPresent(Tools::size),
                        SettingValues.NONE),
                files.surroundings(document));
        List<Path> inputs =
                Stream.concat(opened.inputs().stream(), files.inputs().stream()).toList();
        List<String> lines = new ArrayList<>(List.of("Drew " + relative(opened.file()) + "."));
        try (Renderer renderer = new Renderer(GlContext.open())) {
            Output still = render.draw(root.resolve("unwritten.png"), List.of(), renderer::draw, Progress.NONE)
                    .output();
            if (out != null) {
                write(render.draw(out, inputs, renderer::draw, Progress.NONE).output());
                lines.add(wrote(List.of(out)));
            }
            Stream.of(document.problems(), files.problems(document))
                    .flatMap(Tools::warnings)
                    .forEach(lines::add);
            return new Tool.Answer(lines, still.files().values().stream().findFirst());
        }
    }

    private Tool.Answer export(JsonValue given) {
        Path folder = inside(given.get("out"));
        String format = given.get("format").text();
        Opened opened = open(given);
        Export export = Export.of(
                opened,
                format,
                folder,
                given.get("stem")
                        .text(SheetExport.usualStem(
                                opened.name(), opened.document().export())),
                Progress.NONE);
        export.files().keySet().stream()
                .filter(file -> ProjectFile.hasExtension(file) && Files.exists(file))
                .findFirst()
                .ifPresent(project -> {
                    throw UserException.in(project, "exists, and may hold edits. Choose another stem.");
                });
        GuardedWriter.Plan done = write(export.output());
        return Tool.Answer.of(Stream.of(
                        Stream.of(wrote(export.files().keySet())),
                        warnings(opened.document().problems()),
                        Stream.concat(Message.texts(export.warnings()).stream(), done.warnings().stream())
                                .map(warning -> "warning: " + warning),
                        export.leftOut().stream().map(lost -> "The format cannot hold: " + lost + "."),
                        done.removed().stream()
                                .map(file -> "Removed what an earlier export left: " + relative(file) + "."))
                .flatMap(lines -> lines));
    }

    /** Nobody is there to ask, so it replaces only what the same export wrote, or what it wrote itself. */
    private GuardedWriter.Plan write(Output output) {
        GuardedWriter.Plan plan = writer.plan(output);
        Stream.concat(
                        plan.protectedFiles().all().stream(),
                        plan.replaced().stream().filter(file -> !written.contains(file)))
                .findFirst()
                .ifPresent(file -> {
                    throw UserException.in(
                            file,
                            "exists, and these tools do not replace a person's files. Choose another name or folder.");
                });
        GuardedWriter.Plan done = writer.write(output, file -> false, Progress.NONE);
        written.addAll(output.files().keySet());
        return done;
    }

    /** A folder that opens as one of its sheets stands for that sheet, and so for its project. */
    private Path named(JsonValue given) {
        Path file = inside(given.get("file"));
        if (!Files.isDirectory(file) || Files.exists(projectOf(file))) {
            return file;
        }
        List<Source> sources = Opener.open(file, ImportOptions.DEFAULT, Progress.NONE)
                .document()
                .sources();
        return sources.size() == 1 ? sources.get(0).path() : file;
    }

    private Opened open(JsonValue given) {
        Path file = named(given);
        Path project = projectOf(file);
        if (project.equals(file) || !Files.exists(project)) {
            return Opener.open(file, ImportOptions.DEFAULT, Progress.NONE);
        }
        Opened opened = Opener.open(project, ImportOptions.DEFAULT, Progress.NONE);
        if (!new FileSet(Stream.concat(
                                opened.inputs().stream(),
                                opened.document().sources().stream().map(Source::path))
                        .toList())
                .contains(file)) {
            throw UserException.in(
                    project,
                    "has the name of " + FileNames.name(file)
                            + ", and is the project of other art. Name the project itself, or rename one of the two.");
        }
        return opened;
    }

    private static Path projectOf(Path file) {
        return ProjectFile.hasExtension(file)
                ? file
                : file.resolveSibling(FileNames.stem(file) + ProjectFile.EXTENSION);
    }

    private Path inside(JsonValue path) {
        return inside(path.path(root));
    }

    private Path inside(Path file) {
        if (!FileNames.target(file).startsWith(root)) {
            throw Confinement.outside(file, root);
        }
        return file;
    }

    private String wrote(Collection<Path> files) {
        return "Wrote " + files.stream().map(this::relative).collect(Collectors.joining(", ")) + ".";
    }

    private String relative(Path file) {
        return SourceJson.relative(file, root);
    }

    private static Stream<String> warnings(List<Problem> problems) {
        return problems.stream().map(problem -> Choices.name(problem.severity()) + ": " + problem.message());
    }

    private static Rect size(JsonValue json) {
        double[] sides = json.numbers(2);
        if (Arrays.stream(sides).anyMatch(side -> side < 1 || side > LARGEST_PICTURE || side != Math.rint(side))) {
            throw json.expected("two whole numbers from 1 to " + LARGEST_PICTURE);
        }
        return new Rect(0, 0, (int) sides[0], (int) sides[1]);
    }
}
