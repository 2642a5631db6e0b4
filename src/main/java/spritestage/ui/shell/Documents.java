package spritestage.ui.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import spritestage.app.build.Member;
import spritestage.app.open.Opened;
import spritestage.app.open.Sample;
import spritestage.document.Source;
import spritestage.document.edit.SettingEdit;
import spritestage.project.recovery.Recovery;
import spritestage.scene.stage.StageSetting;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.dialog.Modals;
import spritestage.ui.editor.EditorController;
import spritestage.ui.export.ExportFlow;
import spritestage.ui.files.OpenFlow;
import spritestage.ui.files.SaveFlow;
import spritestage.ui.forge.Forge;
import spritestage.ui.generator.Generator;
import spritestage.ui.model.EditorModel;
import spritestage.ui.publish.PublishDialog;
import spritestage.ui.services.Services;
import spritestage.ui.services.ToolTab;
import spritestage.ui.studio.GoldFlow;
import spritestage.ui.studio.StyleStudio;
import spritestage.ui.variants.VariantsDialog;
import spritestage.ui.workshop.Workshop;
import spritestage.ui.workshop.WorkshopFlow;
import spritestage.ui.workspace.WorkspaceController;

/** The open documents, workspaces, workshops and tools, one to a tab. */
final class Documents implements OpenFlow.Host, WorkshopFlow.Host, Forge.Host {
    private final Services services;
    private final TabPane tabs;
    private final Runnable changed;
    private final Map<Tab, EditorController> editors = new HashMap<>();
    private final Map<Tab, WorkspaceController> workspaces = new HashMap<>();

    private final Map<Tab, Workshop> workshops = new HashMap<>();
    private final Map<Tab, ToolTab> tools = new HashMap<>();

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
        window.on(
                Command.GENERATOR,
                () -> showTool(Command.GENERATOR, () -> new Generator(services, new OpenFlow(services, this))));
        window.on(Command.TERRAIN_FORGE, () -> showTool(Command.TERRAIN_FORGE, () -> new Forge(services, this)));
        window.on(Command.STYLE_STUDIO, () -> showTool(Command.STYLE_STUDIO, () -> new StyleStudio(services)));
    }

    Optional<EditorController> front() {
        return Optional.ofNullable(editors.get(tabs.getSelectionModel().getSelectedItem()));
    }

    Optional<WorkspaceController> frontWorkspace() {
        return Optional.ofNullable(workspaces.get(tabs.getSelectionModel().getSelectedItem()));
    }

    @Override
    public void showWorkspace(Path folder) {
        if (!reveal(workspaces, open -> open.folder().equals(folder))) {
            WorkspaceController workspace =
                    new WorkspaceController(services, folder, this::openMember, () -> unsavedUnder(folder));
            Tab tab = new Tab(workspace.name(), workspace.view());
            tab.setGraphic(Command.OPEN_WORKSPACE.icon());
            tab.setTooltip(Views.tooltip(folder.toString()));
            workspaces.put(tab, workspace);
            show(tab);
        }
    }

    /** The one in front, or else the only one that is open. */
    private Optional<WorkspaceController> workspaceToBuild() {
        return frontWorkspace()
                .or(() -> workspaces.values().stream()
                        .filter(only -> workspaces.size() == 1)
                        .findFirst());
    }

    private void openMember(Member member) {
        if (!reveal(editors, editor -> editor.editing().model().opened().file().equals(member.file()))) {
            new OpenFlow(services, this).open(List.of(member.file()), member.options());
        }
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
        actions.on(
                        Command.EDIT_CHARACTER,
                        () -> editor.sources()
                                .skin()
                                .map(Source::path)
                                .ifPresent(new WorkshopFlow(services, this)::edit))
                .when(() -> editor.sources().skin().isPresent());
        actions.on(Command.MARK_AS_GOLD, () -> new GoldFlow(services).mark(model.opened()));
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
        show(tab);
        editor.editing().player().play();
        return model;
    }

    @Override
    public boolean reveal(Path project) {
        return reveal(
                editors,
                editor -> Optional.ofNullable(editor.editing().model().opened().saved())
                        .filter(saved -> saved.path().equals(project))
                        .isPresent());
    }

    @Override
    public boolean revealWorkshop(Path skin) {
        return reveal(workshops, workshop -> workshop.skin().equals(skin));
    }

    @Override
    public void showWorkshop(Workshop workshop) {
        Tab tab = new Tab("", workshop.view());
        tab.setGraphic(Command.NEW_CHARACTER.icon());
        tab.textProperty().addListener((property, was, now) -> changed.run());
        workshop.onChange(() -> tab.setText(workshop.name() + (workshop.isDirty() ? " •" : "")));
        workshops.put(tab, workshop);
        show(tab);
    }

    @Override
    public void charactersSaved(Path folder) {
        editors.values().stream()
                .map(EditorController::sources)
                .forEach(sources -> sources.skin()
                        .filter(skin -> skin.path().startsWith(folder))
                        .ifPresent(sources::rebake));
    }

    @Override
    public void use(Workshop workshop, Path skin, Runnable opened) {
        List.copyOf(workshops.keySet()).stream()
                .filter(tab -> workshop.equals(workshops.get(tab)))
                .forEach(this::remove);
        if (!reveal(editors, editor -> editor.sources().skin().map(Source::path).equals(Optional.of(skin)))) {
            new OpenFlow(services, this).followedBy(opened).openNewCharacter(skin);
        }
    }

    @Override
    public List<Forge.Stander> standers() {
        Stream<Forge.Stander> open = tabs.getTabs().stream()
                .filter(editors::containsKey)
                .map(tab -> {
                    EditorModel model =
                            requireNonNull(editors.get(tab)).editing().model();
                    return new Forge.Stander(model.opened().name(), ground -> {
                        tabs.getSelectionModel().select(tab);
                        standOn(ground);
                    });
                });
        return Stream.concat(
                        open,
                        Stream.of(new Forge.Stander(
                                "the Hero Sample",
                                ground -> new OpenFlow(services, this)
                                        .followedBy(() -> standOn(ground))
                                        .open(Sample.HERO))))
                .toList();
    }

    private void standOn(Path ground) {
        front().ifPresent(editor -> {
            editor.editing().model().apply(SettingEdit.SetStage.of(StageSetting.GROUND, Optional.of(ground)));
            services.commands().run(Command.VIEW_LIT);
        });
    }

    Optional<ToolTab> frontTool() {
        return Optional.ofNullable(tools.get(tabs.getSelectionModel().getSelectedItem()));
    }

    /** A tool is made only when it is first asked for. */
    private void showTool(Command command, Supplier<ToolTab> make) {
        tools.keySet().stream()
                .filter(tab -> tab.getText().equals(command.title()))
                .findFirst()
                .ifPresentOrElse(tabs.getSelectionModel()::select, () -> {
                    ToolTab tool = make.get();
                    Tab tab = new Tab(command.title(), tool.view());
                    tab.setGraphic(command.icon());
                    tools.put(tab, tool);
                    show(tab);
                });
    }

    /** The name of whatever is in front. */
    Optional<String> frontName() {
        return front().map(editor -> editor.editing().model().opened().name())
                .or(() -> frontWorkspace().map(WorkspaceController::name))
                .or(() -> frontWorkshop().map(Workshop::name))
                .or(() -> frontTool()
                        .map(tool -> tabs.getSelectionModel().getSelectedItem().getText()));
    }

    private Optional<Workshop> frontWorkshop() {
        return Optional.ofNullable(workshops.get(tabs.getSelectionModel().getSelectedItem()));
    }

    /** Brings the first such tab to the front, and returns whether there is one. */
    private <T> boolean reveal(Map<Tab, T> open, Predicate<T> wanted) {
        Optional<Tab> tab = open.entrySet().stream()
                .filter(entry -> wanted.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .findFirst();
        tab.ifPresent(tabs.getSelectionModel()::select);
        return tab.isPresent();
    }

    private void show(Tab tab) {
        tab.setOnCloseRequest(event -> {
            event.consume();
            close(tab);
        });
        tabs.getTabs().add(tab);
        tabs.getSelectionModel().select(tab);
    }

    /** Asks about each unsaved document in turn, and runs {@code then} only when none has said Cancel. */
    void confirmAll(Runnable then) {
        Runnable rest = then;
        for (Tab tab : List.copyOf(tabs.getTabs())) {
            Runnable next = rest;
            rest = () -> confirm(tab, next);
        }
        rest.run();
    }

    void removeAll() {
        List.copyOf(tabs.getTabs()).forEach(this::remove);
    }

    private void close(Tab tab) {
        confirm(tab, () -> remove(tab));
    }

    private void confirm(Tab tab, Runnable then) {
        if (workspaces.containsKey(tab)) {
            then.run();
            return;
        }
        ToolTab tool = tools.get(tab);
        if (tool != null) {
            tool.runningWork()
                    .ifPresentOrElse(
                            work -> {
                                tabs.getSelectionModel().select(tab);
                                services.modals()
                                        .ask(
                                                "Stop the work?",
                                                work,
                                                Modals.Option.CANCEL,
                                                Modals.Option.risky("Stop and Close", then));
                            },
                            then);
            return;
        }
        Workshop workshop = workshops.get(tab);
        if (workshop != null) {
            if (workshop.isDirty()) {
                tabs.getSelectionModel().select(tab);
            }
            workshop.beforeClosing(then);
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
        Optional.ofNullable(workshops.remove(tab)).ifPresent(Workshop::close);
        Optional.ofNullable(tools.remove(tab)).ifPresent(ToolTab::close);
        tabs.getTabs().remove(tab);
        bringToFront();
    }

    private void bringToFront() {
        Optional<EditorController> front = front();
        editors.values().forEach(editor -> editor.editing().player().setInView(front.equals(Optional.of(editor))));
        services.commands()
                .setDocument(front.map(editor -> editor.editing().actions())
                        .or(() -> frontWorkspace().map(WorkspaceController::actions))
                        .or(() -> frontWorkshop().map(Workshop::actions))
                        .or(() -> frontTool().map(ToolTab::actions))
                        .orElseGet(Actions::new));
        frontTool().ifPresent(ToolTab::refresh);
        changed.run();
        Platform.runLater(
                () -> front.filter(editor -> !services.modals().isShowing()).ifPresent(EditorController::focus));
    }
}
