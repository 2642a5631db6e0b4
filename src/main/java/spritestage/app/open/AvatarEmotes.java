package spritestage.app.open;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.ComposedAvatar;
import spritestage.avatar.EmoteSettings;
import spritestage.avatar.EmoteSheets;
import spritestage.avatar.Geometry;
import spritestage.character.Baker;
import spritestage.character.BoxModel;
import spritestage.character.CharacterFiles;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.format.Importer;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.program.ProgramAccess;
import spritestage.sheet.Art;
import spritestage.sheet.Emote;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;

/** Finds the sheet of each emote: the one that was chosen, or else clips of its name, or else a character's own face. */
final class AvatarEmotes {
    private final Document document;
    private final EmoteSheets sheets;
    private final Progress progress;
    private final Map<Emote.Face, Pixels> found = new TreeMap<>();
    private final List<Message> warnings = new ArrayList<>();

    private AvatarEmotes(Document document, Progress progress) {
        this.document = document;
        this.sheets = new EmoteSheets(document.sheet(), document.avatar());
        this.progress = progress;
    }

    static ComposedAvatar addTo(ComposedAvatar composed, Document document, Progress progress) {
        AvatarEmotes emotes = new AvatarEmotes(document, progress);
        emotes.find(composed.warnings());
        return composed.withEmotes(emotes.found, List.copyOf(emotes.warnings));
    }

    /** What has been said of the avatar itself is not said again. */
    private void find(List<Message> known) {
        List<String> actions = EmoteSheets.actionsOf(document.sheet());
        Source skin = AvatarArt.skinOf(document).orElse(null);
        BoxModel character = skin == null ? null : BoxModel.read(CharacterFiles.read(skin.path()));
        for (Emote.Face face : Emote.Face.ALL) {
            progress.report("Making the emotes", Emote.Face.ALL.indexOf(face), Emote.Face.ALL.size());
            EmoteSettings.Source source = document.avatar()
                    .emotes()
                    .sources()
                    .getOrDefault(face, actions.contains(face.name()) ? new EmoteSettings.Clips(face.name()) : null);
            List<Message> said = new ArrayList<>();
            try {
                if (source instanceof EmoteSettings.InFile file) {
                    found.put(face, read(file.path(), said));
                } else if (source instanceof EmoteSettings.Clips clips) {
                    found.put(face, sheets.playing(document.sheet(), clips.name(), said));
                } else if (skin != null
                        && character != null
                        && character.skeleton().hasEmotes()) {
                    found.put(face, baked(skin, character.with(face), said));
                }
            } catch (UserException e) {
                throw new UserException(
                        "The emote " + Text.quote(face.name()) + " cannot be made. " + e.getMessage(), e);
            }
            said.stream()
                    .filter(warning -> !known.contains(warning))
                    .forEach(warning -> warnings.add(
                            Message.of("In the emote " + Text.quote(face.name()) + ": " + warning.text())));
        }
        if (found.isEmpty()) {
            warnings.add(Message.of("There are no emotes to include. "
                    + (skin != null
                            ? "The character's body has none."
                            : "Name clips happy-down, happy-talk-down and so on, or choose a file for each.")));
        }
    }

    /** Only the frames that the avatar shows are baked. */
    private Pixels baked(Source skin, BoxModel character, List<Message> said) {
        List<FrameId> ids = skin.frames().stream().map(Frame::id).toList();
        if (ids.size() != character.frames() * character.camera().facings()) {
            throw UserException.in(skin.path(), "has just changed. Try again when it has been baked.");
        }
        IntFunction<Pixels> frames = Baker.frames(character);
        return sheets.redrawn(
                frame -> ids.contains(frame.id()) ? Art.of(frames.apply(ids.indexOf(frame.id()))) : frame.art(), said);
    }

    /** A standard sheet is taken as it is, and any other art is made into one. */
    private Pixels read(Path file, List<Message> said) {
        if (Files.isRegularFile(file)
                && Pictures.isPicture(file)
                && Pictures.bounds(file)
                        .equals(new Rect(0, 0, Geometry.STANDARD.width(), Geometry.STANDARD.height()))) {
            return Importer.picture(file, ImportOptions.DEFAULT, progress);
        }
        ComposedAvatar own = ComposedAvatar.of(
                AvatarArt.open(List.of(file), ImportOptions.DEFAULT, ProgramAccess.NONE, progress)
                        .whole()
                        .sheet(),
                AvatarSettings.DEFAULT.withMotion(document.avatar().motion()));
        own.warnings().forEach(warning -> said.add(Message.of(FileNames.name(file) + ": " + warning.text())));
        return own.avatar().image();
    }
}
