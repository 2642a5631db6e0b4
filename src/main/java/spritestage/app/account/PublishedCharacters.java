package spritestage.app.account;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import spritestage.app.open.AvatarArt;
import spritestage.avatar.Avatar;
import spritestage.character.CharacterFiles;
import spritestage.character.CharacterFolder;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.message.UserException;
import spritestage.pixels.Png;

/** Keeps the files of each character that is published from this machine, so that a pull of its avatar can be edited again. */
public record PublishedCharacters(UserFolders folders) {
    /** Returns a warning if they could not be kept. A document that is no character keeps nothing. */
    public Optional<String> keep(Document document, Avatar avatar) {
        try {
            AvatarArt.skinOf(document)
                    .map(Source::path)
                    .filter(skin -> skinOf(avatar).isEmpty())
                    .ifPresent(skin -> AtomicFiles.writeAll(CharacterFiles.read(skin)
                            .filesFor(folderOf(avatar).resolve(FileNames.stem(skin) + CharacterFiles.SKIN))));
            return Optional.empty();
        } catch (UserException e) {
            return Optional.of("The avatar is published, but a copy of its character's files could not be kept. "
                    + e.getMessage());
        }
    }

    /** Those of the character that an avatar was made from. */
    Optional<CharacterFiles> find(Avatar avatar) {
        return skinOf(avatar).map(CharacterFiles::read);
    }

    private Optional<Path> skinOf(Avatar avatar) {
        return Optional.of(folderOf(avatar))
                .filter(Files::isDirectory)
                .flatMap(folder -> CharacterFolder.skinsIn(folder).stream().findFirst());
    }

    private Path folderOf(Avatar avatar) {
        return folders.publishedCharacters().resolve(Digests.hex(Png.encode(avatar.image())));
    }
}
