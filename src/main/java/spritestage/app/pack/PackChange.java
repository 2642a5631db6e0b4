package spritestage.app.pack;

import java.util.List;
import java.util.stream.Stream;

/** What publishing or syncing did to a folder, which now holds the revision. */
public record PackChange(PackIndex index, List<String> written, int removed, List<String> warnings) {
    PackChange after(List<String> earlier) {
        return new PackChange(
                index,
                written,
                removed,
                Stream.concat(earlier.stream(), warnings.stream()).toList());
    }
}
