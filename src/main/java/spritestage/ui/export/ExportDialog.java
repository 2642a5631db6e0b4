package spritestage.ui.export;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.app.Export;
import spritestage.app.Opened;
import spritestage.document.ExportTarget;
import spritestage.format.Exporter;
import spritestage.format.write.ExportSetting;
import spritestage.format.write.SheetWriter;
import spritestage.io.Allowed;
import spritestage.io.Choices;
import spritestage.io.FileNames;
import spritestage.io.Text;
import spritestage.io.UserException;
import spritestage.pixels.Pixels;
import spritestage.ui.model.EditorModel;
import spritestage.ui.support.Background;
import spritestage.ui.support.Choice;
import spritestage.ui.support.Field;
import spritestage.ui.support.Services;
import spritestage.ui.support.Surface;
import spritestage.ui.support.Views;

/** Shows an export, and what it will lose, before anything is written. Each choice is an edit of the document. */
public final class ExportDialog {
    private final Services services;
    private final EditorModel model;
    private final Region card;
    private final PagePreview preview;
    private final Map<ExportSetting, Node> rows = new EnumMap<>(ExportSetting.class);
    private final List<Runnable> displays = new ArrayList<>();
    private Runnable close = () -> {};
    private Background.@Nullable Job making;
    private @Nullable Planned planned;
    private boolean waitingToWrite;

    @FXML
    private ListView<String> formats;

    @FXML
    private VBox options;

    @FXML
    private Label complaint;

    @FXML
    private Surface pages;

    @FXML
    private Label facts;

    @FXML
    private Label failure;

    @FXML
    private Label warnings;

    @FXML
    private Label notes;

    @FXML
    private TextField folder;

    @FXML
    private TextField stem;

    @FXML
    private SegmentedButton repeat;

    @FXML
    private Button export;

    private record Planned(Export export, List<Path> existing) {}

    ExportDialog(Services services, EditorModel model) {
        this.services = services;
        this.model = model;
        this.card = services.load("export", this);
        this.preview = new PagePreview(pages, services.theme());
    }

    void show() {
        formats.getItems()
                .setAll(Stream.concat(Exporter.WRITERS.stream().map(SheetWriter::name), Stream.of(Export.AVATAR))
                        .toList());
        formats.setCellFactory(TextFieldListCell.forListView(
                Views.names(name -> Exporter.named(name).map(SheetWriter::title).orElse("Avatar record"))));
        formats.getSelectionModel().select(target().format());
        formats.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, was, now) ->
                        Optional.ofNullable(now).ifPresent(name -> set(ExportTarget.FORMAT, name)));
        Arrays.stream(ExportSetting.values()).forEach(setting -> rows.put(setting, row(setting)));
        options.getChildren().addAll(0, rows.values());
        stem.setPromptText(model.opened().name());
        bind(folder, () -> target().folder(), text -> set(ExportTarget.FOLDER, absolute(text.strip())));
        bind(stem, () -> target().stem(), text -> set(ExportTarget.STEM, text.strip()));
        Choice<ExportTarget.Repeat> when = new Choice<>(
                repeat,
                List.of(ExportTarget.Repeat.values()),
                ExportDialog::title,
                one -> set(ExportTarget.REPEAT, Choices.name(one)));
        displays.add(() -> when.show(target().repeat()));
        export.disableProperty().bind(complaint.visibleProperty());
        close = services.modals().show(card, this::dismiss);
        formats.requestFocus();
        refresh();
    }

    @FXML
    void dismiss() {
        Optional.ofNullable(making).ifPresent(Background.Job::cancel);
        waitingToWrite = false;
        close.run();
    }

    @FXML
    void chooseFolder() {
        services.picker().folder("Export To").ifPresent(chosen -> set(ExportTarget.FOLDER, chosen.toString()));
    }

    /** A folder that was chosen only now may hold files that the person has not seen listed, so they are asked. */
    @FXML
    void write() {
        boolean unseen = target().folder().isEmpty();
        if (unseen) {
            chooseFolder();
        }
        Planned ready = planned;
        waitingToWrite = ready == null && !target().folder().isEmpty();
        if (ready != null && !unseen) {
            services.background()
                    .write(
                            () -> {
                                ready.export.write();
                                return ExportFlow.summary(ready.export);
                            },
                            summary -> {
                                close.run();
                                services.status().accept(summary);
                            },
                            e -> Views.say(failure, e.getMessage()));
        }
    }

    private Node row(ExportSetting setting) {
        Supplier<String> value = () -> setting.in(model.document().export());
        if (setting.allowed() instanceof Allowed.Switch) {
            CheckBox box = new CheckBox(setting.title());
            box.setId(setting.key());
            box.setOnAction(event -> set(setting.key(), box.isSelected() ? "on" : "off"));
            displays.add(() -> box.setSelected(value.get().equals("on")));
            return box;
        }
        TextField input = new TextField();
        input.setId(setting.key());
        input.setAccessibleText(setting.title());
        HBox.setHgrow(input, Priority.ALWAYS);
        bind(
                input,
                value,
                text -> set(
                        setting.key(), text.isBlank() ? "" : setting.allowed().require(setting.title(), text)));
        HBox row = new HBox(Views.label(setting.title(), "key"), input);
        row.getStyleClass().add("row");
        return row;
    }

    private void bind(TextField input, Supplier<String> value, Consumer<String> writer) {
        Field field = new Field(input, complaint, writer);
        displays.add(() -> field.show(value.get()));
    }

    private ExportTarget target() {
        return ExportTarget.of(model.document());
    }

    /** A path that is typed is from the project's folder, or the art's. */
    private String absolute(String typed) {
        try {
            String whole = typed.replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home")));
            return typed.isEmpty()
                    ? ""
                    : model.opened()
                            .home(services.folders())
                            .resolve(whole)
                            .normalize()
                            .toString();
        } catch (InvalidPathException e) {
            throw new UserException(Text.quote(typed) + " is not a folder's path.", e);
        }
    }

    private void set(String key, String text) {
        model.apply(ExportTarget.set(key, text));
        refresh();
    }

    private void refresh() {
        Optional<SheetWriter> writer = Exporter.named(target().format());
        rows.forEach((setting, row) ->
                Views.show(row, writer.filter(setting::appliesTo).isPresent()));
        displays.forEach(Runnable::run);
        Optional.ofNullable(making).ifPresent(Background.Job::cancel);
        planned = null;
        Opened opened = model.opened();
        BooleanSupplier current =
                () -> opened.document().export().equals(model.document().export());
        making = services.background()
                .start(
                        progress -> {
                            Export made = ExportFlow.make(opened, progress);
                            return new Planned(made, made.existing());
                        },
                        made -> Optional.of(made)
                                .filter(unused -> current.getAsBoolean())
                                .ifPresent(this::present),
                        e -> Optional.of(e)
                                .filter(unused -> current.getAsBoolean())
                                .ifPresent(this::fail),
                        () -> {});
        facts.textProperty().bind(making.activity());
    }

    private void present(Planned made) {
        planned = made;
        Export result = made.export;
        List<String> lines = new ArrayList<>();
        lines.add(
                result.leftOut().isEmpty()
                        ? "The format holds everything."
                        : "The format cannot hold: " + String.join("; ", result.leftOut()) + ".");
        lines.add("Writes "
                + Text.quoteAll(
                        result.files().keySet().stream().map(FileNames::name).toList()) + ".");
        List<String> cautions = new ArrayList<>(result.warnings());
        if (!made.existing.isEmpty()) {
            cautions.add("This replaces "
                    + Text.quoteAll(made.existing.stream().map(FileNames::name).toList()) + ".");
        }
        display(result.previews(), describe(result), "", String.join("\n", cautions), String.join("\n", lines));
        if (waitingToWrite && made.existing.isEmpty()) {
            write();
        }
        waitingToWrite = false;
    }

    private void fail(UserException e) {
        waitingToWrite = false;
        display(List.of(), "", e.getMessage(), "", "");
    }

    private void display(List<Pixels> pictures, String figures, String error, String cautions, String lines) {
        preview.show(pictures);
        facts.textProperty().unbind();
        facts.setText(figures);
        Views.say(failure, Text.withoutFlags(error));
        Views.say(warnings, Text.withoutFlags(cautions));
        Views.say(notes, lines);
    }

    private static String describe(Export made) {
        Pixels first = made.previews().get(0);
        long bytes = made.files().values().stream()
                .mapToLong(content -> content.length)
                .sum();
        return (made.previews().size() > 1 ? made.previews().size() + " pages, the first " : "")
                + Text.size(first.width(), first.height())
                + made.fill().stream()
                        .mapToObj(fill -> " · " + Math.round(fill * 100) + "% full")
                        .findFirst()
                        .orElse("")
                + " · " + Text.count(made.files().size(), "file") + ", " + (bytes + 999) / 1000 + " kB";
    }

    private static String title(ExportTarget.Repeat when) {
        return switch (when) {
            case NEVER -> "Never";
            case ON_SAVE -> "On each save";
            case ON_ART_CHANGE -> "And when the art changes";
        };
    }
}
