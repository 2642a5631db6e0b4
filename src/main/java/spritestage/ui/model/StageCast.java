package spritestage.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import spritestage.app.stage.StageFileWatcher;
import spritestage.app.stage.StageFiles;
import spritestage.document.CastMember;
import spritestage.io.system.UserFolders;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.Surroundings;

/** The cast and the ground of one document, as their files are now. */
public final class StageCast implements AutoCloseable {
    private final EditorModel model;
    private final StageFileWatcher watcher;
    private final List<Runnable> listeners = new ArrayList<>();
    private StageFiles files = StageFiles.NONE;
    private Surroundings surroundings = Surroundings.NONE;

    StageCast(EditorModel model, UserFolders folders) {
        this.model = model;
        watcher = new StageFileWatcher(folders, read -> Platform.runLater(() -> take(read)));
        model.onChange(change -> {
            if (change.has(EditorChange.Aspect.CAST) || change.has(StageSetting.GROUND)) {
                watcher.follow(model.document());
                surroundings = files.surroundings(model.document());
            }
        });
    }

    /** The listener runs when files have been read. The model tells of edits. */
    public void onRead(Runnable listener) {
        listeners.add(listener);
    }

    public StageFiles files() {
        return files;
    }

    public Surroundings surroundings() {
        return surroundings;
    }

    /** The member whose settings the inspector shows, if not the sprite's. */
    public Optional<CastMember> selected() {
        return model.document().member(model.modes().member.get());
    }

    /** Nothing until its sheet has been read. */
    public Optional<Surroundings.Member> shown(CastMember member) {
        return surroundings.cast().stream()
                .filter(shown -> shown.name().equals(member.name()))
                .findFirst();
    }

    @Override
    public void close() {
        watcher.close();
    }

    private void take(StageFiles read) {
        files = read;
        surroundings = files.surroundings(model.document());
        listeners.forEach(Runnable::run);
    }
}
