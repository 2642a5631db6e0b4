package spritestage.ui.account;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import spritestage.avatar.Avatar;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.publish.Backup;
import spritestage.publish.Change;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Services;

/** Shows the backups walking, beside what the account holds now, and puts one back. */
public final class BackupsDialog {
    private static final int PAGE = 24;

    private final Services services;
    private final Region card;
    private final DialogFooter footer;
    private final AccountForm form;
    private int wanted = PAGE;

    @FXML
    private HBox sides;

    @FXML
    private VBox list;

    /** A backup as far as it could be read. */
    private record Entry(@Nullable Backup backup, @Nullable Avatar avatar, String facts) {
        static Entry read(Path folder) {
            try {
                Backup backup = Backup.read(folder);
                Optional<Avatar> avatar = backup.avatar();
                return new Entry(
                        backup,
                        avatar.orElse(null),
                        avatar.map(Avatar::describe).orElse("Its image cannot be shown."));
            } catch (UserException e) {
                return new Entry(null, null, e.getMessage());
            }
        }
    }

    public BackupsDialog(Services services) {
        this.services = services;
        this.card = services.load("backups", this);
        this.footer = new DialogFooter(services);
        this.form = new AccountForm(services, footer);
    }

    /** {@code closed} runs when the dialog has gone. */
    public void show(Runnable closed) {
        sides.getChildren().add(form.view());
        list.disableProperty().bind(footer.busy());
        footer.show(card);
        card.sceneProperty().addListener((property, was, now) -> Platform.runLater(closed));
        form.start();
        load();
    }

    private void load() {
        long count = wanted + 1L;
        services.background()
                .start(
                        progress -> services.accounts().backups().all().stream()
                                .limit(count)
                                .map(Entry::read)
                                .toList(),
                        this::present,
                        footer::fail);
    }

    private void present(List<Entry> entries) {
        list.getChildren().setAll(entries.stream().limit(wanted).map(this::row).toList());
        if (entries.isEmpty()) {
            list.getChildren()
                    .add(Views.label(
                            "There are no backups yet. One is made each time SpriteStage replaces an avatar.",
                            "empty-state"));
        } else if (entries.size() > wanted) {
            list.getChildren().add(Views.button("Show Older", () -> {
                wanted += PAGE;
                load();
            }));
        }
    }

    private Region row(Entry entry) {
        Surface picture = new Surface();
        picture.setMinSize(200, 56);
        picture.getStyleClass().add("well");
        new AvatarPreview(picture).show(entry.avatar);
        VBox words = new VBox(2, Views.label(entry.facts, "hint"));
        words.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox row = new HBox(picture, words);
        row.getStyleClass().addAll("row", "backup");
        Backup backup = entry.backup;
        if (backup != null) {
            String when = Views.dateAndTime(backup.savedAt());
            words.getChildren()
                    .addAll(0, List.of(Views.label(when), Views.label(Text.printable(backup.account()), "hint")));
            Button restore = Views.button("Restore", () -> restore(backup));
            restore.setId("restore-" + backup.name());
            restore.setAccessibleText("Restore the backup of " + when);
            row.getChildren().add(restore);
        }
        return row;
    }

    /** One click is enough, since what a restore replaces is backed up too. */
    private void restore(Backup backup) {
        form.findOwner(
                backup,
                seen -> footer.run(progress -> Change.restoring(seen.published(), backup), change -> {
                    if (change.changesNothing()) {
                        footer.say("The account already holds exactly that avatar.");
                        return;
                    }
                    new WriteFlow(services, footer, form).write(seen.account(), change, replaced -> {
                        load();
                        form.refresh(now -> footer.say("Restored."
                                + (replaced.isPresent()
                                        ? " The avatar that it replaced is now the newest backup."
                                        : "")));
                    });
                }));
    }
}
