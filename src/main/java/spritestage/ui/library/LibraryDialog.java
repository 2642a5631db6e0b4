package spritestage.ui.library;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.app.library.Asset;
import spritestage.app.library.AssetCopy;
import spritestage.app.library.OwnSheets;
import spritestage.app.output.GuardedWriter;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.sheet.Sheet;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Views;
import spritestage.ui.paint.ClipPicture;
import spritestage.ui.paint.SheetCard;
import spritestage.ui.services.GuardedWrites;
import spritestage.ui.services.Services;

/** Shows the library's sheets playing, and opens one or copies it into a game. */
public final class LibraryDialog {
    private final Services services;
    private final Consumer<Asset> opener;
    private final Optional<Path> workspace;
    private final Map<Asset, SheetCard> shown = new LinkedHashMap<>();
    private Runnable close = () -> {};
    private @Nullable Asset chosen;

    @FXML
    private SegmentedButton categories;

    @FXML
    private FlowPane cards;

    @FXML
    private Label about;

    @FXML
    private Button copy;

    @FXML
    private Button open;

    /** With a workspace's folder, a sheet is copied there without a question. */
    public LibraryDialog(Services services, Consumer<Asset> opener, Optional<Path> workspace) {
        this.services = services;
        this.opener = opener;
        this.workspace = workspace;
    }

    public static ClipPicture.Shown preview(Asset asset, Services services, Progress progress) {
        Sheet sheet = asset.open(services.folders(), progress).document().sheet();
        return ClipPicture.Shown.of(sheet, sheet.clipNamed(asset.clip()).orElse(null));
    }

    public void show() {
        Region card = services.load("library", this);
        List<Optional<Asset.Category>> choices = Stream.concat(
                        Stream.of(Optional.<Asset.Category>empty()),
                        Arrays.stream(Asset.Category.values()).map(Optional::of))
                .toList();
        new Choice<>(
                        categories,
                        choices,
                        category -> category.map(LibraryDialog::plural).orElse("All"),
                        this::filter)
                .show(Optional.empty());
        workspace.ifPresent(folder -> copy.setText("Add to the Workspace"));
        Stream.of(copy, open).forEach(button -> button.setDisable(true));
        close = services.modals().show(card, this::dismiss);
        services.background()
                .start(
                        progress -> {
                            Map<Asset, ClipPicture.Shown> previews = new LinkedHashMap<>();
                            Asset.all().forEach(asset -> previews.put(asset, preview(asset, services, progress)));
                            Map<Asset, ClipPicture.Shown> all = ownPreviews(progress);
                            all.putAll(previews);
                            return all;
                        },
                        previews -> {
                            previews.forEach(this::add);
                            filter(Optional.empty());
                        },
                        e -> about.setText(e.getMessage()));
    }

    /** With one button, of this name, which hands the sheet over. */
    public void showToChoose(String action) {
        show();
        open.setText(action);
        Views.show(copy, false);
    }

    @FXML
    void dismiss() {
        close.run();
    }

    @FXML
    void open() {
        close.run();
        opener.accept(requireNonNull(chosen));
    }

    @FXML
    void copy() {
        workspace
                .or(() -> services.picker().folder("Copy To"))
                .ifPresent(folder -> copy(requireNonNull(chosen), folder, Set.of()));
    }

    /** The person's own sheets come first. One that cannot be read does not hide the others. */
    private Map<Asset, ClipPicture.Shown> ownPreviews(Progress progress) {
        Map<Asset, ClipPicture.Shown> previews = new LinkedHashMap<>();
        Consumer<Runnable> attempt = work -> {
            try {
                work.run();
            } catch (UserException e) {
                Platform.runLater(() -> services.status().accept(e.getMessage()));
            }
        };
        attempt.accept(() -> new OwnSheets(services.folders())
                .all()
                .forEach(asset -> attempt.accept(() -> previews.put(asset, preview(asset, services, progress)))));
        return previews;
    }

    private void copy(Asset asset, Path folder, Set<Path> agreed) {
        GuardedWrites writes = new GuardedWrites(services);
        GuardedWriter writer = writes.writer();
        services.background()
                .write(
                        "Copying",
                        progress -> AssetCopy.add(asset, folder, writer, agreed::contains, progress),
                        files -> about.setText("Copied " + FileNames.quoteAll(files) + " to " + folder + "."),
                        writes.asking(agreed, all -> copy(asset, folder, all), services.failure("Nothing was copied")));
    }

    private void add(Asset asset, ClipPicture.Shown preview) {
        SheetCard card = new SheetCard(110, 96)
                .label(
                        asset.title(),
                        (asset.project() == null ? "" : "my ") + Choices.name(asset.category()),
                        "text-muted");
        card.picture().show(preview);
        card.view().setId("asset-" + asset.id());
        card.view().setOnAction(event -> choose(asset));
        card.view().setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                open();
            }
        });
        shown.put(asset, card);
    }

    private void filter(Optional<Asset.Category> category) {
        List<Asset> listed = shown.keySet().stream()
                .filter(asset -> category.isEmpty() || category.get() == asset.category())
                .toList();
        cards.getChildren()
                .setAll(listed.stream()
                        .map(asset -> requireNonNull(shown.get(asset)).view())
                        .toList());
        listed.stream().findFirst().ifPresent(this::choose);
    }

    private void choose(Asset asset) {
        chosen = asset;
        shown.forEach((own, card) -> card.setChosen(own.equals(asset)));
        Stream.of(copy, open).forEach(button -> button.setDisable(false));
        about.setText(
                asset.title() + ": " + String.join(", ", asset.tags()) + ". Its licence is " + asset.licence() + ".");
    }

    private static String plural(Asset.Category category) {
        return switch (category) {
            case CHARACTER -> "Characters";
            case ENEMY -> "Enemies";
            case PROP -> "Props";
            case PICKUP -> "Pickups";
            case EFFECT -> "Effects";
        };
    }
}
