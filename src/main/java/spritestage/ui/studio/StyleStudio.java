package spritestage.ui.studio;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import spritestage.app.style.GoldSheets;
import spritestage.app.style.Styles;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.program.ProgramAccess;
import spritestage.style.Adapter;
import spritestage.style.Style;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;
import spritestage.ui.library.LibraryDialog;
import spritestage.ui.paint.ClipPicture;
import spritestage.ui.services.Services;
import spritestage.ui.services.ToolTab;

/** The style studio's tab: the person's styles, the gold sheets of the chosen one, and its training. */
public final class StyleStudio implements ToolTab {
    private static final double SIDE = 112;

    private final Services services;
    private final Styles styles;
    private final Region view;
    private final TrainingPanel training;
    private final Choice<Style.Kind> kind;
    private final Field triggerField;
    private final Map<Path, Node> cards = new HashMap<>();
    private Map<String, Style> all = Map.of();

    /** What the cards were read for. */
    private Object cardsOf = "";

    @FXML
    private ListView<String> list;

    @FXML
    private Button remove;

    @FXML
    private ToggleButton showTraining;

    @FXML
    private Label empty;

    @FXML
    private Pane details;

    @FXML
    private SegmentedButton kinds;

    @FXML
    private TextField trigger;

    @FXML
    private Label complaint;

    @FXML
    private Pane gold;

    @FXML
    private Label noGold;

    public StyleStudio(Services services) {
        this.services = services;
        styles = new Styles(services.folders());
        view = services.load("studio", this);
        training = new TrainingPanel(services, this::refresh);
        details.getChildren().add(training.view());
        // Only a local server takes an adapter, so most people never need this panel.
        Views.show(training.view(), false);
        showTraining.selectedProperty().addListener((property, was, shown) -> Views.show(training.view(), shown));
        kind = new Choice<>(
                kinds,
                List.of(Style.Kind.values()),
                one -> one == Style.Kind.PROP ? "Props" : "Terrain",
                chosen -> edit(style -> style.withKind(chosen)));
        triggerField = new Field(trigger, complaint, text -> {
            String word = Style.checkedTrigger(text);
            edit(style -> style.withTrigger(word));
        });
        list.getSelectionModel().selectedItemProperty().addListener((property, was, now) -> show());
        show();
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public void refresh() {
        reload(null);
    }

    @Override
    public boolean takes(List<Path> files) {
        if (files.size() == 1
                && Set.of("safetensors", "pt", "ckpt", "bin").contains(FileNames.extension(files.get(0)))) {
            importAdapter(files.get(0));
            return true;
        }
        addGold(files);
        return chosen().isPresent();
    }

    @Override
    public Optional<String> runningWork() {
        return Optional.of("Your trainer is running, and would be stopped.").filter(unused -> training.isTraining());
    }

    @Override
    public void close() {
        training.cancel();
    }

    @FXML
    void create() {
        services.modals()
                .prompt(
                        "Name the style",
                        "The name is also its trigger word, until you give another.",
                        "",
                        List.of(),
                        typed -> {
                            String name = GoldFlow.checkedName(typed);
                            if (all.containsKey(name)) {
                                throw new UserException("There is a style " + Text.quote(name) + " already.");
                            }
                            change("Making the style", () -> styles.update(name, style -> style));
                        });
    }

    @FXML
    void importAdapter() {
        services.picker().program("Choose a .safetensors Adapter").ifPresent(this::importAdapter);
    }

    @FXML
    void remove() {
        chosen().ifPresent(style -> services.modals()
                .ask(
                        "Remove " + style.name() + "?",
                        "It leaves the list. Its gold sheets stay where they are, and so do its adapter and its training runs.",
                        Modals.Option.CANCEL,
                        Modals.Option.risky(
                                "Remove",
                                () -> change("Removing the style", () -> {
                                    styles.remove(style.name());
                                    return style;
                                }))));
    }

    @FXML
    void addGold() {
        addGold(services.picker().files("Choose Gold Sheets"));
    }

    @FXML
    void addFromLibrary() {
        chosen().ifPresent(style -> new LibraryDialog(
                        services,
                        asset -> change(
                                "Marking as gold",
                                () -> styles.update(
                                        style.name(),
                                        now -> GoldSheets.marked(
                                                now,
                                                List.of(asset.open(services.folders(), Progress.NONE)
                                                        .file()),
                                                asset.licence(),
                                                Progress.NONE))),
                        Optional.empty())
                .showToChoose("Mark as Gold"));
    }

    private void addGold(List<Path> files) {
        chosen().filter(style -> !files.isEmpty())
                .ifPresent(style -> new GoldFlow(services).add(style.name(), files, done -> reload(done.name())));
    }

    private void importAdapter(Path file) {
        services.background()
                .run(
                        "Reading the adapter",
                        progress -> Adapter.read(file),
                        adapter -> services.modals()
                                .prompt(
                                        "An adapter for which style?",
                                        FileNames.name(file) + ": " + adapter.describe()
                                                + ". Name one of your styles, or a new one.",
                                        chosen().filter(style -> style.adapter() == null)
                                                .map(Style::name)
                                                .orElse(Style.nameFrom(FileNames.stem(file))),
                                        all.keySet(),
                                        typed -> {
                                            String name = GoldFlow.checkedName(typed);
                                            Runnable add = () -> change(
                                                    "Importing the adapter",
                                                    () -> styles.addAdapter(name, file, Style::withAdaptersTrigger));
                                            if (Optional.ofNullable(all.get(name))
                                                    .map(Style::adapter)
                                                    .isEmpty()) {
                                                add.run();
                                            } else {
                                                Platform.runLater(() -> services.modals()
                                                        .ask(
                                                                "Replace the adapter of " + name + "?",
                                                                "The style keeps only one.",
                                                                Modals.Option.CANCEL,
                                                                Modals.Option.risky("Replace", add)));
                                            }
                                        }),
                        services.failure("The adapter was not imported"));
    }

    private Optional<Style> chosen() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(all::get);
    }

    private void edit(UnaryOperator<Style> edit) {
        chosen().ifPresent(style -> services.background()
                .write(
                        () -> styles.update(style.name(), edit),
                        done -> refresh(),
                        services.failure("The style was not changed")));
    }

    private void change(String activity, Supplier<Style> work) {
        services.background()
                .write(
                        activity,
                        progress -> work.get(),
                        style -> reload(style.name()),
                        services.failure("The style was not changed"));
    }

    /** It reads after every write that was asked for, so it never shows an older state. */
    private void reload(@Nullable String select) {
        services.background()
                .write(
                        () -> styles.all(
                                e -> Platform.runLater(() -> services.status().accept(e.getMessage()))),
                        read -> {
                            String wanted =
                                    select == null ? list.getSelectionModel().getSelectedItem() : select;
                            all = read.stream().collect(Collectors.toMap(Style::name, style -> style));
                            List<String> names = read.stream().map(Style::name).toList();
                            if (!names.equals(list.getItems())) {
                                list.getItems().setAll(names);
                            }
                            list.getSelectionModel()
                                    .select(Math.max(0, list.getItems().indexOf(wanted)));
                            show();
                        },
                        services.failure("The styles cannot be read"));
    }

    private void show() {
        Optional<Style> chosen = chosen();
        details.setVisible(chosen.isPresent());
        empty.setVisible(chosen.isEmpty());
        remove.setDisable(chosen.isEmpty());
        chosen.ifPresent(style -> {
            kind.show(style.kind());
            triggerField.show(style.trigger());
            training.show(style);
            showTraining.setSelected(showTraining.isSelected() || style.adapter() != null);
            noGold.setVisible(style.gold().isEmpty());
            if (!cardsOf.equals(List.of(style.name(), style.kind()))) {
                cardsOf = List.of(style.name(), style.kind());
                cards.clear();
            }
            cards.keySet().retainAll(style.gold().stream().map(Style.Gold::file).collect(Collectors.toSet()));
            List<Node> wanted = style.gold().stream()
                    .map(sheet -> cards.computeIfAbsent(sheet.file(), unused -> card(sheet, style.kind())))
                    .toList();
            if (!wanted.equals(gold.getChildren())) {
                gold.getChildren().setAll(wanted);
            }
        });
    }

    private Node card(Style.Gold sheet, Style.Kind own) {
        ClipPicture picture = new ClipPicture(SIDE, 80);
        Label name = new Label(FileNames.name(sheet.file()));
        name.setTooltip(Views.tooltip(sheet.file().toString()));
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        HBox head = new HBox(
                name, Views.tool(Feather.X, "It is not gold", () -> edit(style -> style.withoutGold(sheet.file()))));
        head.getStyleClass().add("row");
        Label fault = Views.label("", "complaint");
        VBox card = new VBox(
                4,
                head,
                picture.view(),
                Views.label("Caption and licence", "hint"),
                field(
                        "What it shows",
                        sheet.caption(),
                        sheet.file(),
                        (now, text) -> new Style.Gold(now.file(), text, now.licence())),
                field(
                        "Its licence",
                        sheet.licence(),
                        sheet.file(),
                        (now, text) -> new Style.Gold(now.file(), now.caption(), text)),
                fault);
        card.getStyleClass().add("art-card");
        Views.say(fault, "");
        services.background()
                .start(
                        progress -> ClipPicture.Shown.of(
                                GoldSheets.open(sheet.file(), own, ImportOptions.DEFAULT, ProgramAccess.NONE, progress)
                                        .whole()
                                        .sheet(),
                                null),
                        picture::show,
                        e -> Views.say(fault, e.getMessage()));
        return card;
    }

    private TextField field(String title, String value, Path file, BiFunction<Style.Gold, String, Style.Gold> change) {
        TextField input = new TextField();
        input.setPromptText(title);
        input.setAccessibleText(title);
        input.setTooltip(Views.tooltip(title));
        AtomicReference<Field> field = new AtomicReference<>();
        field.set(new Field(input, new Label(), text -> {
            requireNonNull(field.get()).show(text);
            edit(style -> style.withGold(style.gold().stream()
                    .filter(sheet -> sheet.file().equals(file))
                    .map(sheet -> change.apply(sheet, text.strip()))
                    .toList()));
        }));
        requireNonNull(field.get()).show(value);
        return input;
    }
}
