package spritestage.format.unity;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import spritestage.format.packed.LinkedFiles;
import spritestage.format.packed.Omissions;
import spritestage.format.packed.Page;
import spritestage.format.packed.SidecarReader;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.io.json.JsonValue;
import spritestage.sheet.Point;

/** Reads the slices in the {@code .meta} file that Unity keeps beside an image. */
public final class UnityReader implements SidecarReader {
    private static final int MULTIPLE_SPRITES = 2;
    private static final Pattern IMPORTER = Pattern.compile("(?m)^TextureImporter:");
    private static final String SECONDARY = "Secondary textures are not read: %s. Keep using those files in Unity.";

    @Override
    public String name() {
        return "unity";
    }

    @Override
    public boolean recognises(Probe file) {
        return IMPORTER.matcher(file.headText()).find();
    }

    /** Newer versions of Unity give every image one slice, which describes no sheet. */
    @Override
    public List<Page> pages(Probe file, SheetBuilder scratch) {
        List<UnitySprite> sprites = sprites(importer(file, scratch));
        return sprites.size() < 2 ? List.of() : List.of(page(file.path(), sprites, scratch));
    }

    @Override
    public void read(Probe file, SheetBuilder sheet) {
        JsonValue importer = importer(file, sheet);
        List<UnitySprite> sprites = sprites(importer);
        if (sprites.isEmpty()) {
            throw sheet.refusal(
                    "is a Unity .meta file with no sprite slices. Open the image itself, or set its Sprite Mode to Multiple in Unity and slice it.");
        }
        Page page = page(file.path(), sprites, sheet);
        Page.addAll(List.of(page), sheet);
        Omissions omissions = new Omissions();
        for (int position = 0; position < sprites.size(); position++) {
            Point pivot = sprites.get(position).pivotOn(page.regions().get(position));
            sheet.changeFrame(position, frame -> frame.withPivot(pivot));
            sprites.get(position).addTo(omissions);
        }
        importer.get("spriteSheet")
                .get("secondaryTextures")
                .items()
                .forEach(texture -> omissions.add(SECONDARY, texture.get("name").text("")));
        omissions.warnOf(sheet);
        sheet.groupByName();
    }

    private static JsonValue importer(Probe file, SheetBuilder sheet) {
        return MetaYaml.read(file, sheet).get("TextureImporter");
    }

    /** Unity keeps old slices in the file after the mode is set back to a single sprite. */
    private static List<UnitySprite> sprites(JsonValue importer) {
        return importer.get("spriteMode").integer(MULTIPLE_SPRITES) == MULTIPLE_SPRITES
                ? importer.get("spriteSheet").get("sprites").items().stream()
                        .map(UnitySprite::of)
                        .toList()
                : List.of();
    }

    /** The file does not name its image, but is named after it. */
    private static Page page(Path meta, List<UnitySprite> sprites, SheetBuilder sheet) {
        LinkedFiles links = new LinkedFiles(sheet);
        Path image = links.find(meta, FileNames.stem(meta));
        int height = links.boundsOf(image).height();
        return Page.of(
                meta,
                image,
                null,
                sprites.stream().map(sprite -> sprite.region(height)).toList());
    }
}
