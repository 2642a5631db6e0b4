package spritestage.ui.studio;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.app.output.GuardedWriter;
import spritestage.app.style.Dataset;
import spritestage.app.style.Styles;
import spritestage.app.style.TrainingJob;
import spritestage.format.options.ImportOptions;
import spritestage.io.system.Programs;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.program.ProgramAccess;
import spritestage.setting.OneOf;
import spritestage.setting.Setting;
import spritestage.style.Adapter;
import spritestage.style.Style;
import spritestage.style.Trainer;
import spritestage.style.Training;
import spritestage.style.TrainingSet;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;
import spritestage.ui.services.Background;
import spritestage.ui.services.GuardedWrites;
import spritestage.ui.services.Preferences;
import spritestage.ui.services.Services;

/** Writes a style's training set, or starts the person's trainer on it and shows how far that is. What is typed is remembered. */
final class TrainingPanel {
    private static final Setting<Trainer> TRAINER =
            new Setting.Plain<>("trainer", "The trainer", OneOf.of(Trainer.class), Trainer.KOHYA);

    private final Services services;
    private final Styles styles;
    private final Runnable trained;
    private final Region view;
    private Trainer trainer;
    private @Nullable Style style;
    private Background.@Nullable Job job;

    @FXML
    private Label adapter;

    @FXML
    private SegmentedButton trainers;

    @FXML
    private TextField model;

    @FXML
    private TextField side;

    @FXML
    private TextField steps;

    @FXML
    private Button folder;

    @FXML
    private TextArea command;

    @FXML
    private Label outcome;

    @FXML
    private ProgressBar bar;

    @FXML
    private Button write;

    @FXML
    private Button cancel;

    @FXML
    private Button train;

    TrainingPanel(Services services, Runnable trained) {
        this.services = services;
        this.trained = trained;
        styles = new Styles(services.folders());
        view = services.load("studio-training", this);
        trainer = services.preferences().get(TRAINER);
        new Choice<>(trainers, List.of(Trainer.values()), Choices::name, chosen -> {
                    trainer = chosen;
                    services.preferences().set(TRAINER, chosen);
                    showTrainer();
                })
                .show(trainer);
        showTrainer();
        Map.of("Model", model, "Size", side, "Steps", steps, "Command", command)
                .forEach((what, field) -> field.textProperty()
                        .addListener((property, was, now) -> services.preferences()
                                .set(setting(what), Optional.of(now.strip()).filter(text -> !text.isEmpty()))));
        showButtons();
    }

    Region view() {
        return view;
    }

    boolean isTraining() {
        return job != null;
    }

    void show(Style shown) {
        style = shown;
        Adapter own = shown.adapter();
        adapter.setText(
                own == null
                        ? "This style has none yet. Train one here, or import one."
                        : "It has one (" + own.describe() + "). Copy " + styles.adapterFile(shown.name())
                                + " into your server's LoRA folder.");
        showButtons();
    }

    @FXML
    void askToStop() {
        services.modals()
                .ask(
                        "Stop the trainer?",
                        "What it has learnt since its last checkpoint is lost.",
                        Modals.Option.other("Keep Training", () -> {}),
                        Modals.Option.risky("Stop", this::cancel));
    }

    void cancel() {
        Optional.ofNullable(job).ifPresent(Background.Job::cancel);
    }

    @FXML
    void chooseFolder() {
        services.picker().folder("Choose Your Trainer's Folder").ifPresent(chosen -> {
            services.preferences().set(setting("Folder"), Optional.of(chosen.toString()));
            showTrainer();
        });
    }

    @FXML
    void writeSet() {
        Style own = requireNonNull(style);
        options()
                .ifPresent(options -> services.picker()
                        .folder("Choose an Empty Folder for the Training Set")
                        .ifPresent(chosen -> services.background()
                                .run(
                                        "Making the training set",
                                        progress -> Dataset.of(
                                                own.gold(),
                                                own.kind(),
                                                ImportOptions.DEFAULT,
                                                ProgramAccess.NONE,
                                                Dataset.in(
                                                        chosen,
                                                        own.trigger(),
                                                        options.model(),
                                                        options.side(),
                                                        options.steps()),
                                                List.of(options.trainer()),
                                                progress),
                                        dataset -> write(dataset, Set.of()),
                                        this::fail)));
    }

    @FXML
    void train() {
        Style own = requireNonNull(style);
        options()
                .map(options -> TrainingJob.of(own, options, styles.folder(own.name())))
                .ifPresent(planned -> services.modals()
                        .ask(
                                "Start your trainer?",
                                "This runs in " + planned.workingFolder() + ":\n\n" + Programs.line(planned.command())
                                        + (own.adapter() == null
                                                ? ""
                                                : "\n\nIts adapter will replace the one that " + own.name() + " has."),
                                Modals.Option.CANCEL,
                                Modals.Option.main("Start", () -> start(planned))));
    }

    private void write(Dataset dataset, Set<Path> agreed) {
        GuardedWrites writes = new GuardedWrites(services);
        GuardedWriter writer = writes.writer();
        services.background()
                .write(
                        "Writing the training set",
                        progress -> dataset.write(writer, agreed::contains, progress),
                        plan -> say(
                                "text-muted",
                                "Wrote " + Text.count(dataset.pictures(), "picture") + " with captions to "
                                        + dataset.output().folder() + ". "
                                        + Stream.concat(dataset.warnings().stream(), plan.warnings().stream())
                                                .collect(Collectors.joining(" "))),
                        writes.asking(agreed, all -> write(dataset, all), this::fail));
    }

    private void start(TrainingJob planned) {
        List<String> warnings = new CopyOnWriteArrayList<>();
        Background.Job started = services.background()
                .start(
                        progress -> planned.run(styles, warnings::add, progress),
                        done -> {
                            say("success", done.name() + " has its new adapter. " + String.join(" ", warnings));
                            trained.run();
                        },
                        this::fail,
                        () -> {
                            job = null;
                            outcome.textProperty().unbind();
                            say("text-muted", "The trainer was stopped, and the style is as it was.");
                            showButtons();
                        });
        job = started;
        say("text-muted", "");
        outcome.textProperty()
                .bind(Bindings.concat(
                        planned.style().name(),
                        ": ",
                        started.activity(),
                        " The trainer's output goes to ",
                        planned.log(),
                        "."));
        bar.progressProperty().bind(started.fraction());
        showButtons();
    }

    /** Empty, with a complaint, if a number is wrong. */
    private Optional<TrainingJob.Options> options() {
        try {
            return Optional.of(new TrainingJob.Options(
                    trainer,
                    Programs.words(command.getText()),
                    Path.of(services.preferences().get(setting("Folder")).orElse(System.getProperty("user.home"))),
                    model.getText().strip(),
                    Field.wholeNumber(side.getText(), "The size", TrainingSet.MIN_SIDE, TrainingSet.MAX_SIDE),
                    Field.wholeNumber(steps.getText(), "The number of steps", 1, Training.MOST_STEPS)));
        } catch (UserException e) {
            fail(e);
            return Optional.empty();
        }
    }

    private void showTrainer() {
        Preferences preferences = services.preferences();
        model.setText(preferences.get(setting("Model")).orElse(Training.USUAL_MODEL));
        side.setText(preferences.get(setting("Size")).orElse(String.valueOf(Training.USUAL_SIDE)));
        steps.setText(preferences.get(setting("Steps")).orElse(String.valueOf(Training.USUAL_STEPS)));
        command.setText(preferences.get(setting("Command")).orElse(trainer.usualCommand()));
        folder.setText(preferences.get(setting("Folder")).orElse("Your home folder"));
    }

    private void showButtons() {
        Stream.of(bar, cancel).forEach(node -> Views.show(node, job != null));
        Stream.of(write, train)
                .forEach(button -> button.setDisable(
                        job != null || style == null || style.gold().isEmpty()));
    }

    private void fail(UserException e) {
        say("danger", e.getMessage());
    }

    private void say(String colour, String text) {
        outcome.getStyleClass().setAll("label", "note", colour);
        outcome.setText(Text.printable(text));
    }

    private Setting<Optional<String>> setting(String what) {
        return Setting.ofText(Choices.name(trainer) + what, what);
    }
}
