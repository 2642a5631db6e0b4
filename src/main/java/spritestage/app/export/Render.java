package spritestage.app.export;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.Opened;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.document.StageNames;
import spritestage.gl.Renderer;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.scene.Camera;
import spritestage.scene.Quality;
import spritestage.scene.SceneSource;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.FlatSurroundings;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.Surroundings;
import spritestage.scene.stage.View;
import spritestage.scene.walk.ClipChooser;
import spritestage.setting.SettingValues;
import spritestage.sheet.Chain;
import spritestage.sheet.Clip;
import spritestage.sheet.Direction;
import spritestage.sheet.Sheet;

/** Draws the stage to a PNG, or to a GIF of its clip. */
public record Render(Shot first) {
    private static final Rect USUAL_FLAT = new Rect(0, 0, 640, 360);
    private static final Rect USUAL_STAGE = new Rect(0, 0, 1280, 720);

    /**
     * What the command line asks for.
     *
     * @param clip a clip's name, an action's, or null for the first
     * @param size null for the usual size
     * @param settings those that override the project's
     */
    public record Request(
            View view,
            @Nullable String clip,
            double timeMs,
            @Nullable Rect size,
            SettingValues settings) {}

    public static Render of(Opened opened, Request request, Surroundings surroundings) {
        Sheet sheet = opened.whole().sheet();
        StageSettings settings =
                new StageSettings(request.view, opened.document().stage().withAll(request.settings));
        ClipChooser chooser = new ClipChooser(sheet, settings);
        StageSetting.NAMING.stream()
                .filter(request.settings::has)
                .forEach(setting -> StageNames.require(setting, settings.chosen(), sheet));
        ClipChooser.Part part = part(opened, request.clip, settings, chooser);
        Chain.Moment now = chooser.chain(part).at(request.timeMs);
        Actor actor = Actor.playing(now.playback().clip(), part.mirror(), now.timeMs(), settings);
        Rect art = Camera.extent(part.clip().steps().stream().map(sheet::pose))
                .union(new FlatSurroundings(sheet, settings, actor, surroundings).extent());
        Rect size = requireNonNullElse(
                request.size,
                request.view == View.FLAT ? USUAL_FLAT.union(new Rect(0, 0, art.width(), art.height())) : USUAL_STAGE);
        ImageLimits.check("The picture", size.width(), size.height());
        return new Render(new Shot(sheet, settings, actor, request.timeMs, size.width(), size.height(), Quality.BEST)
                .among(surroundings.at(request.timeMs)));
    }

    public static boolean canWrite(Path out) {
        return Set.of("png", "gif").contains(FileNames.extension(out));
    }

    /** The file of a picture, and what drawing its first frame took. */
    public record Picture(Output output, Renderer.Stats stats) {}

    /** A path that ends in {@code .gif} gets the clip from this moment, once round. */
    public Picture draw(
            Path out, List<Path> inputs, Function<SceneSource, Renderer.Drawn> renderer, Progress progress) {
        if (!canWrite(out)) {
            throw UserException.in(out, "does not end in .png or .gif. Choose a name that does.");
        }
        GuardedWriter.requireNoInput(List.of(out), inputs);
        Renderer.Drawn opening = renderer.apply(first);
        byte[] content = FileNames.extension(out).equals("gif")
                ? new ClipGif(first).gif(out, renderer, progress)
                : Png.encode(opening.pixels());
        return new Picture(Output.of(out, content, inputs), opening.stats());
    }

    /** A clip that is named plays as it is. An action faces south, as the camera sees that. */
    private static ClipChooser.Part part(
            Opened opened, @Nullable String name, StageSettings settings, ClipChooser chooser) {
        List<Clip> playable = opened.document().sheet().playableClips();
        if (playable.isEmpty()) {
            throw new UserException(opened.name() + " has no clip with any steps. Add one in the editor.");
        }
        Direction drawn = playable.get(0).role().direction();
        ClipChooser.Facing facing = new ClipChooser.Facing(settings.yaw(), false);
        boolean turns = name == null && drawn != null && settings.view() == View.LIT;
        return playable.stream()
                .filter(clip -> !turns && (name == null || clip.name().equals(name)))
                .findFirst()
                .map(clip -> new ClipChooser.Part(clip, false))
                .or(() -> chooser.named(
                        requireNonNullElse(name, playable.get(0).role().action()), facing))
                .or(() -> Optional.of(new ClipChooser.Part(playable.get(0), false))
                        .filter(unused -> name == null))
                .orElseThrow(() -> new UserException(opened.name() + " has no clip " + Text.quote(String.valueOf(name))
                        + " to play. Choose one of "
                        + Text.quoteAll(playable.stream().map(Clip::name).toList()) + "; inspect lists them all."));
    }
}
