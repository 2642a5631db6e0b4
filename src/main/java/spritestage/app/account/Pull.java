package spritestage.app.account;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import spritestage.app.open.Opened;
import spritestage.app.open.UnsavedArt;
import spritestage.atproto.AccountName;
import spritestage.atproto.Blob;
import spritestage.avatar.Avatar;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.EmoteSettings;
import spritestage.avatar.Geometry;
import spritestage.avatar.Inference;
import spritestage.avatar.Lexicon;
import spritestage.avatar.SpriteRecord;
import spritestage.avatar.Usage;
import spritestage.character.CharacterFiles;
import spritestage.document.Document;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Png;
import spritestage.publish.Published;
import spritestage.sheet.Clip;
import spritestage.sheet.Emote;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Sheet;

/**
 * Someone's published sprite as a document, whose image is unsaved art until the document is saved.
 *
 * @param notes what had to be inferred
 * @param character the files that it was made from, if it was published from this machine
 */
public record Pull(Opened opened, List<String> notes, Optional<CharacterFiles> character) {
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
        Document document = opened.document()
                .withAvatar(settings(avatar, notes)
                        .withEmotes(emotes(
                                published, opened.document().sources().get(0).path(), notes)));
        return new Pull(
                opened.withDocument(document.withSheet(withDirections(document.sheet()))),
                List.copyOf(notes),
                new PublishedCharacters(account.accounts().folders()).find(avatar));
    }

    /** Each is kept as a file beside the image. */
    private static EmoteSettings emotes(Published published, Path image, List<String> notes) {
        Map<Emote.Face, EmoteSettings.Source> sources = new HashMap<>();
        Map<Path, byte[]> files = new HashMap<>();
        for (Emote.Face face : Emote.Face.ALL) {
            Path file = image.resolveSibling(FileNames.stem(image) + "-emotes").resolve(face.name() + ".png");
            published
                    .emote(face)
                    .ifPresentOrElse(
                            emote -> {
                                files.put(file, emote.blob().bytes());
                                sources.put(face, new EmoteSettings.InFile(file));
                            },
                            () -> SpriteRecord.emote(published.record(), face)
                                    .ifPresent(ref -> notes.add("The emote " + Text.quote(face.name())
                                            + " has no image that its server can give, so it was left out.")));
        }
        if (SpriteRecord.emoteCids(published.record()).stream()
                .anyMatch(cid -> Emote.Face.ALL.stream()
                        .flatMap(face -> SpriteRecord.emote(published.record(), face).stream())
                        .noneMatch(ref -> ref.cid().equals(cid)))) {
            notes.add("Emotes with other names than the usual nine were left out.");
        }
        if (!files.isEmpty()) {
            AtomicFiles.writeAll(files);
        }
        return new EmoteSettings(!sources.isEmpty(), sources);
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
