package spritestage.ui.editor;

import java.io.File;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import spritestage.document.edit.StepEdit;
import spritestage.document.edit.Steps;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.sheet.Ids;
import spritestage.sheet.Pose;
import spritestage.sheet.Step;
import spritestage.ui.command.Command;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Thumbnails;
import spritestage.ui.sources.SourceFlow;

/** Cut, copy and paste: of steps within a document, and of images between programs. */
final class ClipboardCommands {
    /** Says that the clipboard still holds our steps, and not something copied since. */
    private static final DataFormat STEPS = format("application/x-spritestage-steps");
    /** Read first where a program offers it, since JavaFX's own images lose colour at low alpha. */
    private static final DataFormat PNG = format("image/png");

    private final EditorModel model;
    private final SourceFlow sources;
    private final String owner = UUID.randomUUID().toString();
    private List<Step> copied = List.of();

    private ClipboardCommands(EditorModel model, SourceFlow sources) {
        this.model = model;
        this.sources = sources;
    }

    static void addTo(Editing editing, SourceFlow sources) {
        EditorModel model = editing.model();
        ClipboardCommands commands = new ClipboardCommands(model, sources);
        editing.actions()
                .on(Command.COPY, commands::copy)
                .when(() -> model.selected().leadPose().isPresent());
        editing.actions().on(Command.PASTE, commands::paste);
        editing.actions()
                .on(Command.CUT, () -> {
                    commands.copy();
                    model.applyToSteps(StepEdit.RemoveSteps::new);
                })
                .when(() -> model.selection().frames().isEmpty()
                        && !model.selection().steps().isEmpty());
    }

    /** Another program gets the frame that is showing. */
    private void copy() {
        Ids ids = model.sheet().ids();
        copied = model.selection().frames().isEmpty()
                ? model.selected().steps()
                : Steps.showing(model.selection().frames(), model.sheet(), ids);
        Pose pose = model.selected().leadPose().orElseThrow();
        Pixels canvas = pose.mirror()
                ? pose.frame().art().canvas().mirrored()
                : pose.frame().art().canvas();
        Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        STEPS,
                        owner,
                        PNG,
                        ByteBuffer.wrap(Png.encode(canvas)),
                        DataFormat.IMAGE,
                        Thumbnails.toImage(canvas)));
    }

    private void paste() {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        if (owner.equals(clipboard.getContent(STEPS))) {
            model.apply(model.selected()
                    .clip()
                    .map(clip ->
                            StepEdit.PasteSteps.of(clip.id(), model.selected().afterSelection(), copied, model.sheet()))
                    .orElseThrow(() -> new UserException("Make a clip to paste the steps into.")));
        } else if (clipboard.hasFiles()) {
            sources.add(clipboard.getFiles().stream().map(File::toPath).toList());
        } else if (clipboard.getContent(PNG) instanceof ByteBuffer png && Png.isPng(bytes(png))) {
            sources.paste(() -> Png.decode("The clipboard's image", bytes(png)));
        } else if (clipboard.getContent(DataFormat.IMAGE) instanceof Image image && image.getPixelReader() != null) {
            sources.paste(() ->
                    Pixels.paint((int) image.getWidth(), (int) image.getHeight(), image.getPixelReader()::getArgb));
        } else {
            throw new UserException("The clipboard holds no steps, files or readable image.");
        }
    }

    private static byte[] bytes(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.limit()];
        buffer.get(0, bytes);
        return bytes;
    }

    private static DataFormat format(String mimeType) {
        return Optional.ofNullable(DataFormat.lookupMimeType(mimeType)).orElseGet(() -> new DataFormat(mimeType));
    }
}
