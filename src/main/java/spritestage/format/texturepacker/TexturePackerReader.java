package spritestage.format.texturepacker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import spritestage.format.json.FrameList;
import spritestage.format.json.StatedScale;
import spritestage.format.packed.FolderListings;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.io.files.FileNames;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.sheet.Problem;

/** Reads TexturePacker's hash and array, Pixi's animations and linked packs, and Phaser's multi-atlas. */
public final class TexturePackerReader implements SheetReader {
    @Override
    public String name() {
        return "texturepacker";
    }

    @Override
    public boolean recognises(Probe file) {
        return FrameList.isIn(file);
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        new FrameList(withLinkedPacks(file, sheet)).addTo(sheet);
        StatedScale.read(file.json(), sheet);
    }

    /** Packs point at each other, so each is read only once. */
    private static List<JsonValue> withLinkedPacks(Probe first, SheetBuilder sheet) {
        List<JsonValue> packs = new ArrayList<>(List.of(first.json()));
        Set<String> seen = new HashSet<>(Set.of(FileNames.name(first.path())));
        FolderListings folders = new FolderListings();
        Map<Path, Optional<Probe>> probed = new HashMap<>();
        first.warnOfRepeatedKeys(sheet);
        for (int i = 0; i < packs.size(); i++) {
            for (JsonValue link :
                    packs.get(i).get("meta").get("related_multi_packs").items()) {
                Optional<Probe> pack = folders.beside(first.path(), link.text())
                        .flatMap(path -> probed.computeIfAbsent(
                                path, unused -> Optional.of(new Probe(path)).filter(FrameList::isIn)));
                if (pack.isEmpty()) {
                    sheet.fault(
                            "Its other pack " + Text.quote(link.text()) + " is not beside it, or lists no frames.",
                            "Put all the packs in one folder",
                            "That pack's frames were left out.",
                            new Problem.Everywhere());
                } else if (seen.add(FileNames.name(pack.get().path()))) {
                    sheet.uses(pack.get().path());
                    pack.get().warnOfRepeatedKeys(sheet);
                    packs.add(pack.get().json());
                }
            }
        }
        return packs;
    }
}
