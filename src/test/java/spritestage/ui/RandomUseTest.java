package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.tag;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javafx.scene.input.KeyCodeCombination;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.open.OpenDocument;
import spritestage.document.Document;
import spritestage.document.edit.ShapeEdit;
import spritestage.document.edit.ShapeScope;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.StepId;
import spritestage.testing.Fixtures;
import spritestage.testing.RandomEdits;
import spritestage.testing.Waiting;
import spritestage.ui.command.Command;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;

/** The real window under every command, and under a seeded run of commands, tab switches, drops and reloads. */
class RandomUseTest {
    /** These end the test, or act on no document. */
    private static final Set<Command> LEFT_OUT = EnumSet.of(
            Command.QUIT,
            Command.CLOSE,
            Command.OPEN,
            Command.OPEN_FOLDER,
            Command.OPEN_ACCOUNT,
            Command.BACKUPS,
            Command.EDIT_IN,
            Command.NEW_CHARACTER,
            Command.GENERATOR,
            Command.TERRAIN_FORGE,
            Command.STYLE_STUDIO);

    private final Map<EditorModel, EditAudit> audits = new LinkedHashMap<>();

    @TempDir
    Path folder;

    @Test
    void everyCommandThatChangesADocumentMakesAListedEdit() {
        Set<Command> editing = EnumSet.noneOf(Command.class);
        try (Editor editor = new Editor(folder.resolve("home"), art("first", 0, 1, 2, 3))) {
            EditorModel model = audited(editor);
            for (Command command : EnumSet.complementOf(EnumSet.copyOf(LEFT_OUT))) {
                editor.robot.interact(() -> {
                    undoAll(model);
                    Clip clip = model.sheet().clips().get(0);
                    model.apply(
                            ShapeEdit.set(ShapeScope.ofFrames(clip.frames()), Shape.box("hit"), new Box(0, 0, 2, 2)));
                    model.select(selection -> selection
                            .withClip(clip.id())
                            .withSteps(
                                    clip.stepIds().subList(1, 3), clip.stepIds().get(1))
                            .withShape(Shape.box("hit")));
                    model.select(selection ->
                            command == Command.ADD_STEPS ? selection.withFrames(clip.frames()) : selection);
                    model.camera().zoom(command == Command.KEEP_VIEW ? 1 : 0);
                });
                int made = audits.get(model).edits.size();
                run(editor, command, false, "400");
                if (audits.get(model).edits.size() > made) {
                    editing.add(command);
                }
            }
        }

        assertThat(editing)
                .contains(
                        Command.ADD_SOURCE,
                        Command.CUT,
                        Command.PASTE,
                        Command.DELETE,
                        Command.NEW_CLIP,
                        Command.DUPLICATE_CLIP,
                        Command.DELETE_CLIP,
                        Command.MIRROR_DIRECTIONS,
                        Command.ADD_STEPS,
                        Command.DUPLICATE_STEPS,
                        Command.REMOVE_STEPS,
                        Command.MOVE_EARLIER,
                        Command.MOVE_LATER,
                        Command.REVERSE_STEPS,
                        Command.MIRROR_STEPS,
                        Command.SET_LENGTH,
                        Command.SCALE_TIMES,
                        Command.EVEN_TIMES,
                        Command.ADD_MARK,
                        Command.PIVOT_AT_FEET,
                        Command.LINE_UP,
                        Command.SNAP_PIVOTS,
                        Command.USE_SHEET_PIVOT,
                        Command.ADD_BOX,
                        Command.ADD_POINT,
                        Command.FIT_BOX,
                        Command.COPY_SHAPE_TO_CLIP,
                        Command.COPY_SHAPE_TO_SELECTION,
                        Command.DELETE_SHAPE,
                        Command.KEEP_VIEW);
    }

    /** Another run is {@code -Dseed=N}. */
    @Test
    void nothingThrowsASavedProjectReadsBackAndUndoReturnsToTheStart() {
        Random random = new Random(Long.getLong("seed", 1));
        List<Command> commands = List.copyOf(EnumSet.complementOf(EnumSet.copyOf(LEFT_OUT)));
        try (Editor editor = new Editor(folder.resolve("home"), art("first", 0, 1, 2, 3))) {
            for (int step = 0; step < 150; step++) {
                EditorModel model = audited(editor);
                int choice = random.nextInt(40);
                if (choice == 0 && audits.size() < 3) {
                    editor.drop(List.of(art("dropped " + step, 4, 5, 6, 7)));
                    editor.click("Open Separately");
                    Waiting.until(
                            "its tab is in front", () -> !editor.front().model().equals(model));
                } else if (choice <= 2) {
                    run(editor, Command.NEXT_DOCUMENT, true, "");
                } else if (choice == 3) {
                    art("first", random.ints(4 + random.nextInt(2), 0, 6).toArray());
                } else if (choice <= 9) {
                    editor.robot.interact(() -> selectAny(model, random));
                } else if (choice == 10) {
                    String canvas = RandomEdits.any(
                            Stream.of("#canvas", "#stage-canvas", "#timeline")
                                    .filter(editor::has)
                                    .toList(),
                            random);
                    editor.drag(
                            editor.onScreen(canvas, 20 + random.nextInt(250), 20 + random.nextInt(90)),
                            editor.onScreen(canvas, 20 + random.nextInt(250), 20 + random.nextInt(90)));
                } else {
                    run(editor, RandomEdits.any(commands, random), choice <= 14, Integer.toString(random.nextInt(300)));
                }
            }
            art("first", 0, 1, 2, 3);
            for (int tab = 0; tab < audits.size(); tab++) {
                checkFront(editor, folder.resolve("saved " + tab + ".spritestage"));
                run(editor, Command.NEXT_DOCUMENT, false, "");
            }
        }
        assertThat(audits).hasSizeGreaterThan(1);
        assertThat(audits.values().stream()
                        .mapToInt(audit -> audit.edits.size())
                        .sum())
                .isGreaterThan(20);
    }

    private void checkFront(Editor editor, Path project) {
        EditorModel model = audited(editor);
        settle(editor);
        Document read = editor.saveAs(project);
        Document shown = Editor.read(model::document);
        RandomEdits.assertSound(shown);
        assertThat(read.withSources(List.of())).isEqualTo(shown.withSources(List.of()));

        editor.robot.interact(() -> undoAll(model));
        settle(editor);
        Document undone = Editor.read(model::document);
        Document start = audits.get(model).start.document();
        assertThat(Fixtures.canvases(undone.sheet())).isEqualTo(Fixtures.canvases(start.sheet()));
        assertThat(withoutIds(undone)).isEqualTo(withoutIds(start));
    }

    /** A frame that went and came back has a new id. */
    private static String withoutIds(Document document) {
        Sheet sheet = document.sheet();
        return List.of(
                        sheet.pivot(),
                        document.avatar(),
                        document.stage(),
                        document.export(),
                        document.looseEdits(),
                        document.reviews(),
                        sheet.frames().stream()
                                .map(frame -> frame.withId(new FrameId(0)))
                                .toList(),
                        sheet.clips().stream()
                                .map(clip -> clip.withId(new ClipId(0))
                                        .withSteps(clip.steps().stream()
                                                .map(step -> step.withId(new StepId(0))
                                                        .withFrame(new FrameId(
                                                                sheet.frames().positionOf(step.frame()))))
                                                .toList()))
                                .toList())
                .toString();
    }

    /** By its key or as its menu item would. A dialog that asks for a value gets the answer, and any other is closed. */
    private void run(Editor editor, Command command, boolean byKey, String answer) {
        editor.picked.set(
                switch (command) {
                    case ADD_SOURCE -> List.of(art("added", 8, 9, 10, 11));
                    case SAVE, SAVE_AS -> List.of(folder.resolve(UUID.randomUUID() + ".spritestage"));
                    default -> List.of();
                });
        Editing front = editor.front();
        if (byKey && !command.keys().isEmpty()) {
            editor.robot.push((KeyCodeCombination) command.keys().get(0));
        } else {
            editor.robot.interact(() -> front.services().commands().run(command));
        }
        Waiting.until(
                "its work is done",
                () -> Editor.read(() -> front.services().background().shown().isEmpty()));
        answerDialogs(editor, answer);
    }

    private static void answerDialogs(Editor editor, String answer) {
        if (editor.has("#answer")) {
            editor.enter("#answer", answer);
        }
        Waiting.until(
                "the dialogs are closed",
                () -> !editor.has(".dialog-card") || !editor.press("Esc").has(".dialog-card"));
    }

    private static void selectAny(EditorModel model, Random random) {
        List<Clip> clips = model.sheet().playableClips();
        if (clips.isEmpty() || random.nextInt(3) == 0) {
            model.select(selection -> selection.withFrames(
                    List.of(RandomEdits.any(model.sheet().frames(), random).id())));
        } else {
            Clip clip = RandomEdits.any(clips, random);
            StepId lead = RandomEdits.any(clip.stepIds(), random);
            model.select(selection -> selection
                    .withClip(clip.id())
                    .withSteps(List.of(lead, RandomEdits.any(clip.stepIds(), random)), lead));
        }
    }

    private static void undoAll(EditorModel model) {
        while (model.open().undoName().isPresent()) {
            model.open().undo();
        }
    }

    private static void settle(Editor editor) {
        AtomicBoolean current = new AtomicBoolean();
        OpenDocument open = editor.front().model().open();
        editor.robot.interact(() -> open.whenArtIsCurrent(() -> current.set(true)));
        Waiting.until("the art is current", current::get);
    }

    private EditorModel audited(Editor editor) {
        EditorModel model = editor.front().model();
        audits.computeIfAbsent(model, unused -> Editor.read(() -> new EditAudit(model.open())));
        return model;
    }

    private Path art(String name, int... drawings) {
        Path data = folder.resolve(name).resolve("sheet.json");
        return name.equals("added") && Files.exists(data)
                ? data
                : aseprite(
                        data.getParent(),
                        pictures(drawings),
                        tag("walk-left", 0, 2),
                        tag("walk-down", 3, drawings.length - 1));
    }
}
