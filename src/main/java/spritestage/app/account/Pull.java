package spritestage.app.account;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import spritestage.app.open.Opened;
import spritestage.app.open.UnsavedArt;
import spritestage.atproto.AccountName;
import spritestage.atproto.Blob;
import spritestage.avatar.Avatar;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.Geometry;
import spritestage.avatar.Inference;
import spritestage.avatar.Lexicon;
import spritestage.avatar.Usage;
import spritestage.document.Document;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Png;
import spritestage.publish.Published;
import spritestage.sheet.Clip;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Sheet;

/**
 * Someone's published sprite as a document, whose image is unsaved art until the document is saved.
 *
 * @param notes what had to be inferred
 */
public record Pull(Opened opened, List<String> notes) {
    public static Pull of(Account account, String stem, Progress progress) {
        Published published = Published.readSprite(account.repo(), progress);
        AccountName owner = account.identity().name();
        if (published.stored() == null) {
            throw new UserException(owner + " has no " + Lexicon.COLLECTION
                    + " record, so there is no sprite to open. Check the account.");
        }
        Blob image = published
                .image()
                .orElseThrow(() -> new UserException("The record of " + owner
                        + " has no image that its server can give. Its owner has to publish it again."));
        Inference inference = Inference.of(published.record(), Png.decode("The sprite of " + owner, image.bytes()));
        Avatar avatar = inference.avatar();
        Opened opened = UnsavedArt.open(account.accounts().folders(), stem, image.bytes(), options(avatar), progress);
        List<String> notes = new ArrayList<>(inference.notes());
        Document document = opened.document().withAvatar(settings(avatar, notes));
        return new Pull(opened.withDocument(document.withSheet(withDirections(document.sheet()))), List.copyOf(notes));
    }

    private static ImportOptions options(Avatar avatar) {
        Geometry geometry = avatar.geometry();
        return ImportOptions.DEFAULT
                .withGrid(GridOptions.cells(geometry.frameWidth(), geometry.frameHeight())
                        .withClips(
                                geometry.rows() < Geometry.ROWS.size()
                                        ? GridOptions.ClipLayout.ROWS
                                        : GridOptions.ClipLayout.RPG_ACTOR))
                .withDuration(avatar.speedMs());
    }

    /** With fewer than four rows no preset names them, but clients still take them to be down, left and right. */
    private static Sheet withDirections(Sheet sheet) {
        List<Clip> clips = sheet.clips();
        return clips.size() >= Geometry.ROWS.size()
                ? sheet
                : sheet.withClips(IntStream.range(0, clips.size())
                        .mapToObj(row -> clips.get(row)
                                .withName("walk-" + Geometry.ROWS.get(row))
                                .withLoop(LoopMode.PINGPONG, null))
                        .toList());
    }

    private static AvatarSettings settings(Avatar avatar, List<String> notes) {
        AvatarSettings settings = AvatarSettings.DEFAULT.withLayout(
                avatar.geometry().equals(Geometry.STANDARD)
                        ? AvatarSettings.Layout.STANDARD
                        : AvatarSettings.Layout.NATIVE);
        String name = avatar.name();
        if (name != null && Usage.ofName(name).stream().anyMatch(Usage::isPast)) {
            notes.add("The record's name is longer than a record allows, so it was left out.");
            return settings;
        }
        return settings.withName(name);
    }
}
