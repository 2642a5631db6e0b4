package spritestage.app.open;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spritestage.avatar.ComposedAvatar;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.format.Importer;
import spritestage.format.grid.GridReader;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.picture.PictureSource;
import spritestage.format.skin.SkinReader;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixelate.Recipe;
import spritestage.program.ProgramAccess;

/** Opens art that is to become an avatar, and composes that. */
public final class AvatarArt {
    private AvatarArt() {}

    /** As the opener does, but a lone picture becomes pixel art, and choosing a character implies RPG Maker's layout. */
    public static Opened open(List<Path> files, ImportOptions options, ProgramAccess programs, Progress progress) {
        GridOptions grid = options.grid();
        if (grid.character() > 1 && grid.clips() == GridOptions.ClipLayout.ALL) {
            return Opener.open(
                    files, options.withGrid(grid.withClips(GridOptions.ClipLayout.RPG_MAKER)), programs, progress);
        }
        Opened opened = Opener.open(files, options, programs, progress);
        List<Source> sources = opened.document().sources();
        Source first = sources.get(0);
        boolean picture = opened.saved() == null
                && sources.size() == 1
                && grid.equals(GridOptions.DEFAULT)
                && first.reading().format().equals(GridReader.NAME)
                && PictureSource.suits(
                        Importer.picture(first.path(), options, progress),
                        first.frames().size(),
                        progress);
        return picture
                ? Opener.open(
                        files,
                        options.withRecipe(
                                Recipe.AUTO.withBackdrop(options.key().asBackdrop())),
                        progress)
                : opened;
    }

    /** A character from the workshop lends its name to an account's first avatar. */
    public static ComposedAvatar compose(Document document, Progress progress) {
        ComposedAvatar plain = ComposedAvatar.of(document.sheet(), document.avatar());
        ComposedAvatar named = skinOf(document)
                .map(skin -> plain.withFirstName(FileNames.stem(skin.path())))
                .orElse(plain);
        return document.avatar().emotes().included() ? AvatarEmotes.addTo(named, document, progress) : named;
    }

    /** The source that is a character, if one is. */
    public static Optional<Source> skinOf(Document document) {
        return document.sources().stream()
                .filter(source -> source.reading().format().equals(SkinReader.NAME))
                .findFirst();
    }
}
