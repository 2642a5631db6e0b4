package spritestage.ui.workspace;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spritestage.app.build.BuildReport;
import spritestage.app.build.Member;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.pixels.Pictures;
import spritestage.project.workspace.PathPatterns;
import spritestage.project.workspace.Target;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.services.Services;

/** What there is to say of the selected sheets and to do with them, over the workspace's targets and patterns. */
final class SidePanel {
    private static final int MOST_REMARKS = 30;

    private final Services services;
    private final WorkspaceModel model;
    private final Consumer<Member> opener;
    private final Region view;
    private final Field takenField;
    private final Field leftOutField;
    private List<Member> chosen = List.of();

    @FXML
    private VBox selection;

    @FXML
    private Label title;

    @FXML
    private Label about;

    @FXML
    private Button open;

    @FXML
    private Button share;

    @FXML
    private MenuButton follow;

    @FXML
    private Button stopFollowing;

    @FXML
    private Button joinFolder;

    @FXML
    private VBox remarks;

    @FXML
    private VBox targetList;

    @FXML
    private VBox problems;

    @FXML
    private VBox patterns;

    @FXML
    private TextField taken;

    @FXML
    private TextField leftOut;

    @FXML
    private Label complaint;

    SidePanel(Services services, WorkspaceModel model, Consumer<Member> opener) {
        this.services = services;
        this.model = model;
        this.opener = opener;
        view = services.load("workspace-side", this);
        takenField = new Field(taken, complaint, text -> {
            PathPatterns typed = text.isBlank() ? PathPatterns.ALL : PathPatterns.typed(text);
            model.change(workspace -> workspace.withPatterns(typed, workspace.exclude()));
        });
        leftOutField = new Field(leftOut, complaint, text -> {
            PathPatterns typed = PathPatterns.typed(text);
            model.change(workspace -> workspace.withPatterns(workspace.sheets(), typed));
        });
    }

    Region view() {
        return view;
    }

    void show(List<BuildReport.Outcome> selected) {
        chosen = selected.stream().map(BuildReport.Outcome::member).toList();
        Views.show(selection, !selected.isEmpty());
        if (!selected.isEmpty()) {
            showSelection(selected);
        }
        List<String> targets = model.workspace().stream()
                .flatMap(workspace -> workspace.targets().stream())
                .map(Target::describe)
                .toList();
        targetList
                .getChildren()
                .setAll(
                        targets.isEmpty()
                                ? List.of(Views.label(
                                        "None yet. A target says in which format Build writes the sheets, and where.",
                                        "hint"))
                                : targets.stream().map(Views::label).toList());
        problems.getChildren()
                .setAll(model.problems().stream()
                        .limit(MOST_REMARKS)
                        .map(problem -> remark(problem, "warning"))
                        .toList());
        patterns.setDisable(model.workspace().isEmpty());
        model.workspace().ifPresent(workspace -> {
            takenField.show(workspace.sheets().toString());
            leftOutField.show(workspace.exclude().toString());
        });
    }

    @FXML
    void open() {
        opener.accept(chosen.get(0));
    }

    @FXML
    void share() {
        new ShareDialog(services, model, chosen.get(0)).show();
    }

    @FXML
    void stopFollowing() {
        List<String> paths = paths(member -> member.like() != null);
        model.change(workspace -> workspace.withoutFollowers(paths));
    }

    @FXML
    void joinFolder() {
        String path = chosen.get(0).path();
        String folder = path.substring(0, path.lastIndexOf('/'));
        model.change(workspace ->
                workspace.withFrameFolders(Stream.concat(workspace.frameFolders().stream(), Stream.of(folder))
                        .distinct()
                        .toList()));
    }

    @FXML
    void leaveOut() {
        List<String> paths = paths(member -> true);
        model.change(workspace ->
                workspace.withPatterns(workspace.sheets(), workspace.exclude().with(paths)));
    }

    private void showSelection(List<BuildReport.Outcome> selected) {
        Member first = chosen.get(0);
        boolean one = chosen.size() == 1;
        title.setText(one ? first.name() : Text.count(chosen.size(), "sheet"));
        Views.say(about, one ? describe(selected.get(0)) : "");
        Views.show(open, one);
        Views.show(joinFolder, one && first.path().contains("/") && Pictures.hasExtension(first.file()));
        Views.show(share, one && first.isProject());
        Views.show(stopFollowing, chosen.stream().anyMatch(member -> member.like() != null));
        List<String> plain = paths(member -> !member.isProject());
        follow.getItems()
                .setAll(model.sheets().stream()
                        .map(BuildReport.Outcome::member)
                        .filter(Member::isProject)
                        .map(project -> Views.item(
                                project.name(),
                                () -> model.change(workspace -> workspace.withFollowers(project.file(), plain))))
                        .toList());
        Views.show(follow, !plain.isEmpty() && !follow.getItems().isEmpty());
        remarks.getChildren()
                .setAll(selected.stream()
                        .flatMap(sheet -> Stream.concat(
                                sheet.problems().stream()
                                        .map(problem -> remark(
                                                problem,
                                                sheet.state() == BuildReport.State.BROKEN ? "danger" : "warning")),
                                sheet.notes().stream().filter(note -> one).map(note -> remark(note, "text-muted"))))
                        .limit(MOST_REMARKS)
                        .toList());
    }

    private String describe(BuildReport.Outcome outcome) {
        Member member = outcome.member();
        Path like = outcome.leader();
        long followers = model.sheets().stream()
                .filter(sheet -> member.file().equals(sheet.leader()))
                .count();
        return member.path() + "\n"
                + (like != null
                        ? "It follows " + FileNames.stem(like)
                                + (member.isProject()
                                        ? ", and its own edits override that."
                                        : ". To override something, open it, edit it and save it.")
                        : !member.isProject()
                                ? "It has no edits yet. Open it, edit it and save it, and other sheets can then follow it."
                                : followers > 0
                                        ? "It is followed by " + Text.count(followers, "sheet") + "."
                                        : "Sheets of the same layout can share its cut, clips, marks, pivots and boxes.");
    }

    private List<String> paths(Predicate<Member> wanted) {
        return chosen.stream().filter(wanted).map(Member::path).toList();
    }

    private Label remark(String text, String style) {
        return Views.label(
                Text.printable(model.workspace()
                        .map(workspace -> text.replace(workspace.folder() + File.separator, ""))
                        .orElse(text)),
                "note",
                style);
    }
}
