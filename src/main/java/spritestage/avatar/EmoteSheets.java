package spritestage.avatar;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import spritestage.message.Message;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Direction;
import spritestage.sheet.Frame;
import spritestage.sheet.Pose;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;

/** Makes an avatar's standard sheet again with another face, so that the two line up cell for cell. */
public final class EmoteSheets {
    private final Sheet sheet;
    private final AvatarSettings settings;
    private final DirectionClips directions;

    public EmoteSheets(Sheet sheet, AvatarSettings settings) {
        this.sheet = SheetReading.of(sheet).sheet();
        // The scale of a native layout is not that of the standard cells.
        this.settings = settings.layout() == AvatarSettings.Layout.STANDARD ? settings : settings.withScale(null);
        this.directions = new DirectionClips(this.sheet);
    }

    /** The names by which clips can be chosen for an emote. */
    public static List<String> actionsOf(Sheet sheet) {
        return sheet.playableClips().stream()
                .map(clip -> clip.role().action())
                .filter(action -> !action.isEmpty())
                .distinct()
                .toList();
    }

    /** With each frame's art replaced by art of the same canvas. */
    public Pixels redrawn(Function<Frame, Art> art, List<Message> warnings) {
        return draw(
                (direction, row, placed) -> row.stream()
                        .map(pose -> new Pose(
                                pose.frame().withArt(art.apply(pose.frame())),
                                pose.pivot(),
                                pose.mirror(),
                                pose.offset()))
                        .toList(),
                warnings);
    }

    /** With an action in the place of the walk. A clip with no direction faces down, and a direction that it lacks stays as it is. */
    public Pixels playing(Sheet source, String action, List<Message> warnings) {
        List<Clip> clips = source.playableClips().stream()
                .filter(clip ->
                        clip.role().action().equals(action) || clip.name().equals(action))
                .map(clip -> clip.withCorrectedRole(new Role(
                        Role.WALKS.get(0), requireNonNullElse(clip.role().direction(), Direction.DOWN))))
                .toList();
        if (clips.isEmpty()) {
            throw new UserException("The sheet has no clip of the action " + Text.quote(action) + ". Choose one of "
                    + Text.quoteAll(actionsOf(source)) + ".");
        }
        DirectionClips own = new DirectionClips(source.withClips(clips));
        return draw(
                (direction, row, placed) -> own.ownOrMirrored(direction)
                        .map(part -> placed.apply(Strides.of(own, part)))
                        .orElse(row),
                warnings);
    }

    private Pixels draw(StandardLayout.Substitute substitute, List<Message> warnings) {
        return StandardLayout.arrange(sheet, settings, directions, substitute, new ArrayList<>())
                .draw(warnings);
    }
}
