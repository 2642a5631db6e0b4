package spritestage.ui.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import spritestage.app.build.Member;
import spritestage.app.open.Opened;
import spritestage.document.Source;
import spritestage.project.recovery.Recovery;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.editor.EditorController;
import spritestage.ui.export.ExportFlow;
import spritestage.ui.files.OpenFlow;
import spritestage.ui.files.SaveFlow;
import spritestage.ui.model.EditorModel;
import spritestage.ui.publish.PublishDialog;
import spritestage.ui.services.Services;
import spritestage.ui.variants.VariantsDialog;
import spritestage.ui.workshop.Workshop;
import spritestage.ui.workspace.WorkspaceController;

/** The open documents and workspaces, one to a tab. */
final class Documents implements OpenFlow.Host {
    private final Services services;
    private final TabPane tabs;
    private final Runnable changed;
    private final Map<Tab, EditorController> editors = new HashMap<>();
    private final Map<Tab, WorkspaceController> workspaces = new HashMap<>();

    /** {@code changed} runs when another document comes to the front, or the one in front is renamed. */
    Documents(Services services, TabPane tabs, Runnable changed) {
        this.services = services;
        this.tabs = tabs;
        this.changed = changed;
        tabs.getSelectionModel().selectedItemProperty().addListener((property, was, now) -> bringToFront());
        Actions window = services.commands().window();
        window.on(Command.CLOSE, () -> close(tabs.getSelectionModel().getSelectedItem()))
                .when(() -> !tabs.getTabs().isEmpty());
        window.on(
                        Command.NEXT_DOCUMENT,
                        () -> tabs.getSelectionModel()
                                .select((tabs.getSelectionModel().getSelectedIndex() + 1)
                                        % tabs.getTabs().size()))
                .when(() -> tabs.getTabs().size() > 1);
        window.on(Command.BUILD, () -> workspaceToBuild().ifPresent(WorkspaceController::build))
                .when(() -> workspaceToBuild().isPresent());
    }

    Optional<EditorController> front() {
        return Optional.ofNullable(editors.get(tabs.getSelectionModel().getSelectedItem()));
    }

    Optional<WorkspaceController> frontWorkspace() {
        return Optional.ofNullable(workspaces.get(tabs.getSelectionModel().getSelectedItem()));
    }

    @Override
    public void showWorkspace(Path folder) {
        Tab tab = workspaces.entrySet().stream()
                .filter(open -> open.getValue().folder().equals(folder))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> {
                    WorkspaceController workspace =
                            new WorkspaceController(services, folder, this::openMember, () -> unsavedUnder(folder));
                    Tab added = new Tab(workspace.name(), workspace.view());
                    added.setGraphic(Command.OPEN_WORKSPACE.icon());
                    added.setTooltip(Views.tooltip(folder.toString()));
                    added.setOnCloseRequest(event -> {
                        event.consume();
                        remove(added);
                    });
                    workspaces.put(added, workspace);
                    tabs.getTabs().add(added);
                    return added;
                });
        tabs.getSelectionModel().select(tab);
    }

    /** The one in front, or else the only one that is open. */
    private Optional<WorkspaceController> workspaceToBuild() {
        return frontWorkspace()
                .or(() -> workspaces.values().stream()
                        .filter(only -> workspaces.size() == 1)
                        .findFirst());
    }

    private void openMember(Member member) {
        editors.entrySet().stream()
                .filter(open ->
                        open.getValue().editing().model().opened().file().equals(member.file()))
                .map(Map.Entry::getKey)
                .findFirst()
                .ifPresentOrElse(
                        tabs.getSelectionModel()::select,
                        () -> new OpenFlow(services, this).open(List.of(member.file()), member.options()));
    }

    private List<String> unsavedUnder(Path folder) {
        return editors.values().stream()
                .map(editor -> editor.editing().model())
                .filter(model -> model.open().isDirty() && model.opened().file().startsWith(folder))
                .map(model -> model.opened().name())
                .toList();
    }

    @Override
    public EditorModel add(Opened opened, Recovery recovery) {
        EditorController editor = new EditorController(services, opened, recovery);
        EditorModel model = editor.editing().model();
        Actions actions = editor.editing().actions();
        new SaveFlow(services, model).addTo(actions);
        new ExportFlow(services, model).addTo(actions);
        actions.on(Command.VARIANTS, () -> new VariantsDialog(services, model).show());
        actions.on(
                Command.PUBLISH,
                () -> new PublishDialog(services, model, () -> editor.sources().editSettings(0)).show());
        Tab tab = new Tab("", editor.view());
        editors.put(tab, editor);
        tab.textProperty().addListener((property, was, now) -> changed.run());
        tab.setTooltip(Views.tooltip(""));
        model.onAnyChange(() -> {
            tab.setText(model.opened().name() + (model.open().isDirty() ? " •" : ""));
            tab.getTooltip().setText(model.opened().file().toString());
        });
        tab.setOnCloseRequest(event -> {
            event.consume();
            close(tab);
        });
        tabs.getTabs().add(tab);
        tabs.getSelectionModel().select(tab);
        editor.editing().player().play();
        return model;
    }

    @Override
    public boolean reveal(Path project) {
        Optional<Tab> open = editors.entrySet().stream()
                .filter(entry -> Optional.ofNullable(
                                entry.getValue().editing().model().opened().saved())
                        .filter(saved -> saved.path().equals(project))
                        .isPresent())
                .map(Map.Entry::getKey)
                .findFirst();
        open.ifPresent(tabs.getSelectionModel()::select);
        return open.isPresent();
    }

    @Override
    public Optional<Workshop.Taker> revealCharacter(Path skin) {
        for (Map.Entry<Tab, EditorController> open : editors.entrySet()) {
            for (Source source : open.getValue().editing().model().document().sources()) {
                if (source.path().equals(skin)) {
                    tabs.getSelectionModel().select(open.getKey());
                    return Optional.of(
                            (changed, taken) -> open.getValue().sources().useCharacter(source, changed, taken));
                }
            }
        }
        return Optional.empty();
    }

    /** Asks about each unsaved document in turn. Only when none has said Cancel are they closed, and {@code then} run. */
    void closeAll(Runnable then) {
        Runnable rest = () -> {
            List.copyOf(tabs.getTabs()).forEach(this::remove);
            then.run();
        };
        for (Tab tab : List.copyOf(tabs.getTabs())) {
            Runnable next = rest;
            rest = () -> confirm(tab, next);
        }
        rest.run();
    }

    private void close(Tab tab) {
        confirm(tab, () -> remove(tab));
    }

    private void confirm(Tab tab, Runnable then) {
        if (workspaces.containsKey(tab)) {
            then.run();
            return;
        }
        EditorModel model = requireNonNull(editors.get(tab)).editing().model();
        if (model.open().isDirty()) {
            tabs.getSelectionModel().select(tab);
        }
        new SaveFlow(services, model).beforeClosing(then);
    }

    private void remove(Tab tab) {
        Optional.ofNullable(editors.remove(tab)).ifPresent(EditorController::close);
        Optional.ofNullable(workspaces.remove(tab)).ifPresent(WorkspaceController::close);
        tabs.getTabs().remove(tab);
        bringToFront();
    }

    private void bringToFront() {
        Optional<EditorController> front = front();
        editors.values().forEach(editor -> editor.editing().player().setInView(front.equals(Optional.of(editor))));
        services.commands()
                .setDocument(front.map(editor -> editor.editing().actions())
                        .or(() -> frontWorkspace().map(WorkspaceController::actions))
                        .orElseGet(Actions::new));
        changed.run();
        Platform.runLater(
                () -> front.filter(editor -> !services.modals().isShowing()).ifPresent(EditorController::focus));
    }
}
