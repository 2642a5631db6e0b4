package spritestage.ui.generator;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.app.generate.Order;
import spritestage.app.style.Styles;
import spritestage.generate.ArtRules;
import spritestage.generate.Brief;
import spritestage.generate.service.Server;
import spritestage.message.Choices;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.setting.Setting;
import spritestage.style.Style;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Views;
import spritestage.ui.paint.PictureView;
import spritestage.ui.services.Background;
import spritestage.ui.services.Latest;
import spritestage.ui.services.Services;

/** Takes a prompt, shows all that will be sent for it, and sends exactly that when Generate is pressed. */
public final class RequestForm {
    private static final String NO_STYLE = "None";

    private final Services services;
    private final Function<String, Brief> briefOf;
    private final Supplier<Path> folder;
    private final Runnable filesChanged;
    private final Region view;
    private final ServiceForm serviceForm;
    private final Latest<Supplier<Preview>, Preview> previews;
    private int count = 2;
    private @Nullable Preview shown;
    private Background.@Nullable Job job;
    private boolean cancelled;

    /** How the last request ended, which stays until the next one or the next change. */
    private String outcome = "";

    @FXML
    private TextArea words;

    @FXML
    private ComboBox<String> style;

    @FXML
    private Pane service;

    @FXML
    private TextArea sent;

    @FXML
    private Pane references;

    @FXML
    private Label summary;

    @FXML
    private Label complaint;

    @FXML
    private SegmentedButton counts;

    @FXML
    private ProgressIndicator spinner;

    @FXML
    private Button cancel;

    @FXML
    private Button generate;

    /** With no prompt yet, there is no order. {@code again} makes it afresh from the files as they then are. */
    private record Preview(@Nullable Order order, Supplier<Order> again, boolean hasKey) {}

    /** {@code briefOf} adds the rest of a brief to the person's words. {@code filesChanged} runs when a picture has come or the rules were saved. */
    public RequestForm(
            Services services,
            Style.Kind kind,
            Function<String, Brief> briefOf,
            Supplier<Path> folder,
            Runnable filesChanged) {
        this.services = services;
        this.briefOf = briefOf;
        this.folder = folder;
        this.filesChanged = filesChanged;
        view = services.load("request", this);
        previews = new Latest<>(services, Supplier::get, this::show, this::refuse);
        serviceForm = new ServiceForm(services, this::changed, e -> Views.say(complaint, e.getMessage()));
        service.getChildren().add(serviceForm.view());
        Setting<Optional<String>> lastStyle = Setting.ofText(Choices.name(kind) + "Style", "The style");
        style.getItems().add(NO_STYLE);
        services.preferences().get(lastStyle).ifPresent(style.getItems()::add);
        style.getSelectionModel().selectLast();
        style.valueProperty()
                .addListener((property, was, now) ->
                        services.preferences().set(lastStyle, Optional.of(now).filter(name -> !name.equals(NO_STYLE))));
        new Choice<>(counts, List.of(1, 2, 4, Order.MOST), String::valueOf, chosen -> {
                    count = chosen;
                    changed();
                })
                .show(count);
        Stream.of(words.textProperty(), style.valueProperty())
                .forEach(value -> value.addListener((property, was, now) -> changed()));
        words.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB) {
                event.consume();
                style.requestFocus();
            }
        });
        showButtons();
    }

    public Region view() {
        return view;
    }

    /** Empties the prompt, and says what it is now for. */
    public void ask(String example) {
        words.clear();
        words.setPromptText(example);
        Platform.runLater(words::requestFocus);
    }

    /** Reads the styles and the rules again. */
    public void refresh() {
        services.background()
                .start(
                        progress -> new Styles(services.folders())
                                .all(unreadable -> {}).stream().map(Style::name).toList(),
                        names -> {
                            style.getItems()
                                    .removeIf(name -> !name.equals(NO_STYLE)
                                            && !name.equals(style.getValue())
                                            && !names.contains(name));
                            names.stream()
                                    .filter(name -> !style.getItems().contains(name))
                                    .forEach(style.getItems()::add);
                        },
                        this::refuse);
        preview();
    }

    /** The brief or the folder is now another. */
    public void changed() {
        outcome = "";
        preview();
    }

    public boolean isSending() {
        return job != null;
    }

    @FXML
    public void cancel() {
        cancelled = true;
        Optional.ofNullable(job).ifPresent(Background.Job::cancel);
    }

    @FXML
    void editRules() {
        new RulesDialog(services, folder.get(), () -> {
                    changed();
                    filesChanged.run();
                })
                .show();
    }

    @FXML
    void generate() {
        Preview preview = requireNonNull(shown);
        serviceForm.withKeyKept(() -> send(preview));
    }

    private void send(Preview preview) {
        if (job != null) {
            return;
        }
        Order order = requireNonNull(preview.order);
        outcome = "";
        cancelled = false;
        Views.say(complaint, "");
        job = services.background()
                .start(
                        progress -> {
                            if (!preview.again.get().equals(order)) {
                                throw new UserException(
                                        "The art rules or a reference picture changed meanwhile, so nothing was sent. Look again, and press Generate.");
                            }
                            order.send(
                                    services.keys(),
                                    original -> Platform.runLater(filesChanged),
                                    warning -> Platform.runLater(() -> outcome = warning),
                                    progress);
                            return true;
                        },
                        unused -> {},
                        e -> outcome = e.getMessage(),
                        () -> {
                            job = null;
                            summary.textProperty().unbind();
                            if (cancelled) {
                                outcome = "Cancelled. " + order.afterCancel();
                            }
                            preview();
                        });
        summary.textProperty().bind(job.activity());
        showButtons();
    }

    private void preview() {
        shown = null;
        showButtons();
        Server server;
        try {
            server = serviceForm.server();
        } catch (UserException e) {
            previews.want(() -> {
                throw e;
            });
            return;
        }
        serviceForm.remember();
        Brief brief = briefOf.apply(words.getText());
        Path target = folder.get();
        String styleName = style.getValue();
        int pictures = count;
        Supplier<Order> order = () -> Order.of(
                brief,
                server,
                pictures,
                styleName.equals(NO_STYLE) ? null : new Styles(services.folders()).named(styleName),
                target,
                ArtRules.forFolder(target),
                Progress.NONE);
        previews.want(() -> new Preview(
                brief.words().isEmpty() ? null : order.get(),
                order,
                services.keys().find(server).isPresent()));
    }

    private void show(Preview preview) {
        if (!previews.isBusy()) {
            shown = preview;
            serviceForm.showKey(preview.hasKey);
            Order order = preview.order;
            showRequest(
                    order,
                    Stream.concat(Stream.of(outcome), order == null ? Stream.empty() : order.warnings().stream())
                            .collect(Collectors.joining(" "))
                            .strip());
        }
    }

    private void refuse(UserException e) {
        if (!previews.isBusy()) {
            showRequest(null, e.getMessage());
        }
    }

    private void showRequest(@Nullable Order order, String said) {
        sent.setText(order == null ? "" : order.request().prompt());
        references
                .getChildren()
                .setAll((order == null ? List.<Pixels>of() : order.request().references())
                        .stream()
                                .map(picture -> PictureView.tile(picture.reduced(8), 44))
                                .toList());
        Views.show(references, !references.getChildren().isEmpty());
        if (job == null) {
            summary.setText(order == null ? "Nothing is sent until you press Generate." : order.summary());
        }
        Views.say(complaint, said);
        showButtons();
    }

    private void showButtons() {
        Stream.of(spinner, cancel).forEach(node -> Views.show(node, job != null));
        generate.setDisable(job != null || shown == null || shown.order == null);
    }
}
