package spritestage.ui.workspace;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import spritestage.app.build.BuildReport;
import spritestage.app.build.Fit;
import spritestage.app.build.Member;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.ui.services.Background;
import spritestage.ui.services.Services;

/** Lists which sheets could follow a project and why the others cannot, and has the ticked ones follow it. */
final class ShareDialog {
    private final Services services;
    private final WorkspaceModel model;
    private final Member project;
    private final Set<Member> ticked = new HashSet<>();
    private Runnable close = () -> {};

    @FXML
    private Label title;

    @FXML
    private ListView<Fit> sheets;

    @FXML
    private Label placeholder;

    @FXML
    private Label why;

    @FXML
    private Button accept;

    ShareDialog(Services services, WorkspaceModel model, Member project) {
        this.services = services;
        this.model = model;
        this.project = project;
    }

    void show() {
        Region card = services.load("share", this);
        title.setText("Share the edits of " + project.name());
        sheets.setCellFactory(list -> new Row());
        sheets.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, was, now) -> why.setText(now == null ? "" : remarks(now)));
        List<Member> members =
                model.sheets().stream().map(BuildReport.Outcome::member).toList();
        Background.Job job = services.background()
                .start(
                        progress -> Fit.of(members, project.file(), progress),
                        this::present,
                        e -> placeholder.setText(e.getMessage()),
                        placeholder.textProperty()::unbind);
        placeholder.textProperty().bind(job.activity());
        Runnable hide = services.modals().show(card, this::dismiss);
        close = () -> {
            job.cancel();
            hide.run();
        };
    }

    @FXML
    void dismiss() {
        close.run();
    }

    @FXML
    void accept() {
        List<String> following = ticked.stream().map(Member::path).toList();
        List<String> stopped = sheets.getItems().stream()
                .map(Fit::member)
                .filter(member -> follows(member) && !ticked.contains(member))
                .map(Member::path)
                .toList();
        close.run();
        Set<String> all = model.sheets().stream()
                .flatMap(sheet -> sheet.member().paths().stream())
                .collect(Collectors.toSet());
        model.change(workspace -> workspace
                .withoutLostFollowers(all)
                .withFollowers(project.file(), following)
                .withoutFollowers(stopped));
    }

    /** Until some follow it, those that fit exactly and follow no other project are ticked. */
    private void present(List<Fit> fits) {
        boolean isNew = fits.stream().map(Fit::member).noneMatch(this::follows);
        fits.stream()
                .filter(fit -> isNew ? fit.isExact() && fit.member().like() == null : follows(fit.member()))
                .map(Fit::member)
                .forEach(ticked::add);
        placeholder.setText("Every other sheet has a project of its own.");
        sheets.getItems()
                .setAll(fits.stream()
                        .sorted(Comparator.comparing((Fit fit) -> !fit.isPossible())
                                .thenComparing(fit -> !fit.isExact()))
                        .toList());
        accept.setDisable(false);
        count();
    }

    private void count() {
        accept.setText(ticked.isEmpty() ? "Share with None" : "Share with " + Text.count(ticked.size(), "Sheet"));
    }

    private boolean follows(Member member) {
        return project.file().equals(member.like());
    }

    private static String remarks(Fit fit) {
        return String.join(" ", fit.remarks())
                .replace(fit.member().file() + ": ", "")
                .replace(FileNames.name(fit.member().file()) + ": ", "");
    }

    private final class Row extends ListCell<Fit> {
        @Override
        protected void updateItem(@Nullable Fit fit, boolean empty) {
            super.updateItem(fit, empty);
            setPrefWidth(0);
            setGraphic(fit == null ? null : row(fit));
        }

        private HBox row(Fit fit) {
            Member member = fit.member();
            CheckBox box = new CheckBox(member.name());
            box.setMnemonicParsing(false);
            box.setMinWidth(170);
            box.setSelected(ticked.contains(member));
            box.setDisable(!fit.isPossible() && !follows(member));
            box.setOnAction(event -> {
                if (box.isSelected()) {
                    ticked.add(member);
                } else {
                    ticked.remove(member);
                }
                count();
            });
            Path like = member.like();
            Label remark = new Label(
                    !fit.isExact()
                            ? remarks(fit)
                            : like == null || follows(member)
                                    ? "Fits"
                                    : "Fits, and now follows " + FileNames.stem(like));
            remark.getStyleClass()
                    .addAll("note", fit.isExact() ? "success" : fit.isPossible() ? "warning" : "text-muted");
            HBox row = new HBox(box, remark);
            row.getStyleClass().add("row");
            return row;
        }
    }
}
