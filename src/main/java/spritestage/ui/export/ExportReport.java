package spritestage.ui.export;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import spritestage.app.export.Export;
import spritestage.app.output.GuardedWriter;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Surface;
import spritestage.ui.services.Background;
import spritestage.ui.services.Services;

/** What an export would give: its pages, its figures, what it leaves out, and the files that it replaces. */
final class ExportReport {
    private final Region view;
    private final PagePreview preview;
    private final BooleanProperty impossible = new SimpleBooleanProperty();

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

    ExportReport(Services services) {
        this.view = services.load("export-report", this);
        this.preview = new PagePreview(pages, services.theme());
    }

    Region view() {
        return view;
    }

    /** True while the export cannot be made. */
    ReadOnlyBooleanProperty isImpossible() {
        return impossible;
    }

    /** The last report stays, with the job's progress in place of its figures. */
    void await(Background.Job job) {
        impossible.set(false);
        facts.textProperty().bind(job.activity());
    }

    void awaitArt() {
        facts.textProperty().unbind();
        facts.setText("Waiting for the new art…");
    }

    void show(Export export, GuardedWriter.Plan plan) {
        List<String> cautions = new ArrayList<>(Message.texts(export.warnings()));
        if (!export.leftOut().isEmpty()) {
            cautions.add("The format cannot hold: " + String.join("; ", export.leftOut()) + ".");
        }
        if (!plan.replaced().isEmpty()) {
            cautions.add("This replaces " + FileNames.quoteAll(plan.replaced()) + ".");
        }
        if (!plan.protectedFiles().isEmpty()) {
            cautions.add(plan.protectedFiles().describe());
        }
        if (!plan.removed().isEmpty()) {
            cautions.add("This removes " + FileNames.quoteAll(plan.removed()) + ", which the last export wrote.");
        }
        cautions.addAll(plan.warnings());
        display(
                export.previews(),
                describe(export),
                "",
                String.join("\n", cautions),
                (export.leftOut().isEmpty() ? "The format holds everything.\n" : "") + "Writes "
                        + Text.quoteAll(export.files().keySet().stream()
                                .map(file -> export.output()
                                        .folder()
                                        .relativize(file)
                                        .toString())
                                .toList())
                        + ".");
    }

    void showUnmade(UserException cause) {
        display(List.of(), "", cause.getMessage(), "", "");
    }

    void showUnwritten(UserException cause) {
        Views.say(failure, cause.getMessage());
    }

    private void display(List<Pixels> pictures, String figures, String error, String cautions, String lines) {
        impossible.set(!error.isEmpty());
        preview.show(pictures);
        facts.textProperty().unbind();
        facts.setText(figures);
        Views.say(failure, error);
        Views.say(warnings, cautions);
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
}
