package spritestage.ui.stage;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import spritestage.app.build.Build;
import spritestage.document.CastMember;
import spritestage.document.CastSource;
import spritestage.document.edit.CastEdit;
import spritestage.document.edit.SettingEdit;
import spritestage.project.workspace.Workspace;
import spritestage.project.workspace.WorkspaceFile;
import spritestage.scene.stage.StageSetting;
import spritestage.sheet.Problem;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.library.LibraryDialog;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.services.Services;

/** Asks for the files that the stage shows: the sheets of the cast, and the ground. */
public record CastFlow(Editing editing) {
    public void addTo(Actions actions) {
        Services services = editing.services();
        BooleanSupplier hasRoom = () -> editing.model().document().cast().size() < CastMember.MOST;
        actions.on(
                        Command.CAST_FROM_FILE,
                        () -> services.picker()
                                .files("Add to the Cast")
                                .forEach(file -> add(new CastSource.InFile(file, null))))
                .when(hasRoom);
        actions.on(
                        Command.CAST_FROM_LIBRARY,
                        () -> new LibraryDialog(
                                        services,
                                        asset -> add(
                                                asset.project() == null
                                                        ? new CastSource.InLibrary(asset.id())
                                                        : new CastSource.InFile(asset.project(), null)),
                                        Optional.empty())
                                .showToChoose("Add to the Cast"))
                .when(hasRoom);
        actions.on(Command.CAST_FROM_WORKSPACE, this::findWorkspace).when(hasRoom);
        actions.on(Command.CHOOSE_GROUND, this::chooseGround);
    }

    /** Asks for the file of the member or the ground that a problem is about. */
    public void locate(Problem.Place place) {
        if (place instanceof Problem.AtMember at) {
            editing.services()
                    .picker()
                    .file("Choose the Sheet for " + at.name())
                    .ifPresent(file -> {
                        Path like = editing.model()
                                                .document()
                                                .member(at.name())
                                                .map(CastMember::source)
                                                .orElse(null)
                                        instanceof CastSource.InFile old
                                ? old.like()
                                : null;
                        editing.model()
                                .apply(new CastEdit.SetMemberSheet(at.name(), new CastSource.InFile(file, like)));
                    });
        } else {
            chooseGround();
        }
    }

    public void remove(Problem.Place place) {
        editing.model()
                .apply(
                        place instanceof Problem.AtMember at
                                ? new CastEdit.RemoveFromCast(at.name())
                                : new SettingEdit.ResetStage(StageSetting.WHOLE_GROUND));
    }

    private void add(CastSource source) {
        EditorModel model = editing.model();
        model.apply(new CastEdit.AddToCast(source, null, null));
        List<CastMember> cast = model.document().cast();
        model.modes().member.set(cast.get(cast.size() - 1).name());
    }

    private void chooseGround() {
        editing.services()
                .picker()
                .file("Choose the Ground")
                .ifPresent(
                        file -> editing.model().apply(SettingEdit.SetStage.of(StageSetting.GROUND, Optional.of(file))));
    }

    /** The one that the document lies in, or else one that the person names. */
    private void findWorkspace() {
        Services services = editing.services();
        Path own = editing.model().opened().file();
        services.background()
                .run(
                        "Looking for the workspace",
                        progress -> WorkspaceFile.around(own),
                        found -> found.or(() -> services.picker().folder("Choose a Workspace or a Folder of Sheets"))
                                .ifPresent(this::chooseFrom),
                        services.failure("The workspace cannot be read"));
    }

    private void chooseFrom(Path workspace) {
        Services services = editing.services();
        services.background()
                .run(
                        "Looking for sheets",
                        progress -> Build.members(
                                WorkspaceFile.at(workspace)
                                        .map(WorkspaceFile::read)
                                        .orElseGet(() -> Workspace.of(workspace)),
                                services.folders(),
                                progress),
                        members -> new MemberPicker(
                                        services,
                                        members,
                                        member -> add(new CastSource.InFile(member.file(), member.like())))
                                .show(),
                        services.failure("The workspace cannot be read"));
    }
}
