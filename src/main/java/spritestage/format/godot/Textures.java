package spritestage.format.godot;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.Optional;
import spritestage.format.packed.ImageFinder;
import spritestage.format.packed.Omissions;
import spritestage.format.read.MapNames;
import spritestage.io.files.FileNames;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Rect;

/** Works out what each texture of a Godot file shows, once however many frames use it. */
final class Textures {
    /** Textures may wrap each other, even in a circle. */
    private static final int MOST_WRAPPED = 8;

    private final ResourceFiles files;
    private final Omissions omissions;
    private final IdentityHashMap<Section, Optional<Texture>> known = new IdentityHashMap<>();

    Textures(ResourceFiles files, Omissions omissions) {
        this.files = files;
        this.omissions = omissions;
    }

    /** Empty for a texture that has no image, which Godot draws as nothing. */
    Optional<Texture> of(JsonValue reference) {
        return of(reference, 0);
    }

    private Optional<Texture> of(JsonValue reference, int depth) {
        if (!reference.isPresent()) {
            return Optional.empty();
        }
        if (depth > MOST_WRAPPED) {
            throw reference.fault("leads through more than the limit of " + MOST_WRAPPED + " textures");
        }
        Section section =
                files.named(reference).orElseThrow(() -> reference.expected("a SubResource or an ExtResource"));
        if (!known.containsKey(section)) {
            known.put(section, load(files.load(section), depth));
        }
        return requireNonNull(known.get(section));
    }

    private Optional<Texture> load(ResourceFiles.Target target, int depth) {
        if (target instanceof ResourceFiles.Image image) {
            Rect whole = files.boundsOf(image);
            return Optional.of(new Texture(FileNames.name(image.file()), image.file(), whole, whole));
        }
        ResourceFiles.Resource resource = (ResourceFiles.Resource) target;
        Section section = resource.section();
        return switch (resource.type()) {
            case "AtlasTexture" -> of(section.get("atlas"), depth + 1).map(atlas -> atlas.part(section));
            case "CanvasTexture" -> {
                Optional<Texture> colours = of(section.get("diffuse_texture"), depth + 1);
                if (section.get("normal_texture").isPresent()) {
                    String map = files.named(section.get("normal_texture"))
                            .map(named -> named.get("path").text(""))
                            .orElse("");
                    colours.map(texture -> FileNames.name(texture.image()))
                            .filter(image -> !MapNames.isNamedAfter(ImageFinder.lastPart(map), image))
                            .ifPresent(image -> omissions.add(Omissions.NORMAL_MAP, image));
                }
                yield colours;
            }
            default ->
                throw UserException.in(
                        section.file(),
                        "line " + section.line() + ": a frame's texture is of the type " + Text.quote(resource.type())
                                + ", which has no image file. In Godot, save it as a PNG and use that for the frame.");
        };
    }
}
