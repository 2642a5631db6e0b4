package spritestage.avatar;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import spritestage.sheet.Emote;

/**
 * What a person chose for their avatar's emotes.
 *
 * @param included whether they are published and exported
 * @param sources the sheets that were chosen by hand
 */
public record EmoteSettings(boolean included, Map<Emote.Face, Source> sources) {
    public static final EmoteSettings NONE = new EmoteSettings(false, Map.of());

    /** Where one emote's sheet comes from. */
    public sealed interface Source {}

    /** The sheet's clips of this action, or its one clip of this name. */
    public record Clips(String name) implements Source {}

    public record InFile(Path path) implements Source {}

    public EmoteSettings {
        sources = Collections.unmodifiableMap(new TreeMap<>(sources));
    }

    public EmoteSettings including(boolean wanted) {
        return new EmoteSettings(wanted, sources);
    }

    /** Null leaves the face to the sheet. */
    public EmoteSettings with(Emote.Face face, @Nullable Source source) {
        Map<Emote.Face, Source> changed = new TreeMap<>(sources);
        changed.compute(face, (unused, old) -> source);
        return new EmoteSettings(included, changed);
    }

    public List<Path> files() {
        return sources.values().stream()
                .filter(InFile.class::isInstance)
                .map(source -> ((InFile) source).path)
                .toList();
    }

    public EmoteSettings moved(Map<Path, Path> moves) {
        Map<Emote.Face, Source> changed = new TreeMap<>(sources);
        changed.replaceAll((face, source) ->
                source instanceof InFile file ? new InFile(moves.getOrDefault(file.path, file.path)) : source);
        return new EmoteSettings(included, changed);
    }
}
