package spritestage.ui.model;

import java.util.List;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import spritestage.app.open.Opened;
import spritestage.app.preferences.UserSettings;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.paint.Thumbnails;
import spritestage.ui.services.Services;

/** What each panel of one document is given. A panel adds what it can do to the actions. */
public record Editing(
        Services services,
        EditorModel model,
        StageCast cast,
        Player player,
        Flash flash,
        MarkSounds sounds,
        Actions actions,
        Thumbnails thumbnails) {
    private static final int THUMBNAIL_SIDE = 512;

    public static Editing of(Services services, Opened opened) {
        EditorModel model = new EditorModel(opened, services.programs());
        StageCast cast = new StageCast(model, services.folders());
        Player player = new Player(model);
        MarkSounds sounds = new MarkSounds(services, model);
        player.onMark(sounds::play);
        return new Editing(
                services,
                model,
                cast,
                player,
                new Flash(model, player),
                sounds,
                new Actions(),
                new Thumbnails(THUMBNAIL_SIDE));
    }

    public Region load(String view, Object controller) {
        return services.load(view, controller);
    }

    /** Runs the listener whenever the theme or another setting changes, for as long as the node lives. */
    public void onPreferences(Node owner, Runnable listener) {
        ChangeListener<UserSettings> strong = (property, was, now) -> listener.run();
        owner.getProperties().put(strong, strong);
        services.preferences().settings().addListener(new WeakChangeListener<>(strong));
    }

    public void contextMenu(Node node, List<List<Command>> groups) {
        Views.contextMenu(node, event -> services.commands().items(groups));
    }
}
