package spritestage.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import spritestage.app.export.Render;
import spritestage.app.open.Opened;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.message.UserException;
import spritestage.scene.stage.Shot;
import spritestage.ui.model.EditorModel;
import spritestage.ui.services.GuardedWrites;
import spritestage.ui.services.Services;

/** Saves the view on show as a PNG or a GIF, just as {@code render} draws it. */
public record PictureFlow(Services services, EditorModel model) {
    /** {@code stageFiles} are those of the cast and the ground, which the picture may not replace either. */
    public void save(Shot shot, List<Path> stageFiles) {
        Opened opened = model.open().withStatus();
        Path suggestion = opened.home(services.folders())
                .resolve(FileNames.safe(opened.name() + "-"
                                + Choices.name(shot.settings().view())) + ".png");
        Consumer<UserException> failed = services.failure("The picture was not saved");
        services.picker()
                .saveAs("Save Picture", suggestion, "png", "gif")
                .ifPresent(file -> services.background()
                        .run(
                                "Drawing",
                                progress -> new Render(shot)
                                        .draw(
                                                file,
                                                Stream.concat(opened.inputs().stream(), stageFiles.stream())
                                                        .toList(),
                                                services.gl()::drawAndWait,
                                                progress),
                                picture -> new GuardedWrites(services)
                                        .write(
                                                picture.output(),
                                                plan -> services.status().accept("Saved " + file),
                                                failed),
                                failed));
    }
}
