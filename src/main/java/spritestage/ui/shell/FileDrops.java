package spritestage.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.project.ProjectFile;
import spritestage.project.workspace.WorkspaceFile;
import spritestage.ui.dialog.Modals;
import spritestage.ui.files.OpenFlow;

/** Takes files that are dropped on the window. Art that is dropped on an open document may be meant for it. */
record FileDrops(Modals modals, Documents documents, OpenFlow opening) {
    private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

    void acceptOn(Node target) {
        target.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                target.pseudoClassStateChanged(DROPPING, true);
            }
        });
        target.setOnDragExited(event -> target.pseudoClassStateChanged(DROPPING, false));
        target.setOnDragDropped(event -> {
            event.setDropCompleted(event.getDragboard().hasFiles());
            take(event.getDragboard().getFiles().stream().map(File::toPath).toList());
        });
    }

    private void take(List<Path> files) {
        if (documents.frontTool().filter(tool -> tool.takes(files)).isPresent()) {
            return;
        }
        Runnable open = () -> opening.open(files, ImportOptions.DEFAULT);
        boolean onlyArt = files.stream()
                .noneMatch(file -> FileNames.name(file).endsWith(ProjectFile.EXTENSION)
                        || FileNames.name(file).equals(WorkspaceFile.NAME));
        documents
                .front()
                .filter(editor -> onlyArt)
                .ifPresentOrElse(
                        editor -> modals.ask(
                                "Add to " + editor.editing().model().opened().name() + "?",
                                FileNames.quoteAll(files),
                                Modals.Option.CANCEL,
                                Modals.Option.other("Open Separately", open),
                                Modals.Option.main(
                                        "Add to This Sheet",
                                        () -> editor.sources().add(files))),
                        open);
    }
}
