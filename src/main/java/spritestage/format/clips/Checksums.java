package spritestage.format.clips;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import spritestage.format.write.PixelChecksums;
import spritestage.message.Progress;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;

/** Compares the checksums that a clips file gives its sprites with the pictures of a sheet. */
final class Checksums {
    private final ClipsFile file;
    private final Map<FrameId, String> ofFrames = new HashMap<>();
    private final Map<String, List<Frame>> frames = new HashMap<>();
    private final Set<String> ofSprites = new HashSet<>();

    /** Unless {@code comparable}, no picture is found and none differs. */
    Checksums(ClipsFile file, List<Frame> read, boolean comparable) {
        this.file = file;
        file.stored()
                .values()
                .forEach(sprite -> Optional.ofNullable(sprite.checksum()).ifPresent(ofSprites::add));
        PixelChecksums checksums = new PixelChecksums();
        for (Frame frame : comparable && !ofSprites.isEmpty() ? read : List.<Frame>of()) {
            Progress.stopIfCancelled();
            String checksum = checksums.of(frame.art());
            ofFrames.put(frame.id(), checksum);
            frames.computeIfAbsent(checksum, unused -> new ArrayList<>()).add(frame);
        }
    }

    boolean differ(Frame sprite, Frame frame) {
        String stated = file.storedOf(sprite).checksum();
        return stated != null && !stated.equals(ofFrames.getOrDefault(frame.id(), stated));
    }

    /** Whether a frame that differs from its sprite shows that pictures have moved, by having another sprite's. */
    boolean isAnothers(Frame frame) {
        return !frame.art().isBlank() && ofSprites.contains(ofFrames.get(frame.id()));
    }

    /** A frame with each sprite's picture, if they are all there. */
    Optional<List<Frame>> findAll() {
        Map<List<Object>, Frame> placed = new HashMap<>();
        frames.forEach((checksum, copies) -> copies.forEach(frame -> placed.putIfAbsent(
                List.of(checksum, frame.art().visible(), frame.art().bounds()), frame)));
        List<Frame> found = new ArrayList<>();
        for (Frame sprite : file.sheet().frames()) {
            ClipsFile.Stored stored = file.storedOf(sprite);
            List<Frame> copies = frames.get(stored.checksum());
            if (copies == null) {
                return Optional.empty();
            }
            found.add(placed.getOrDefault(
                    Arrays.asList(
                            stored.checksum(), stored.visible(), sprite.art().bounds()),
                    copies.get(0)));
        }
        return Optional.of(found);
    }
}
