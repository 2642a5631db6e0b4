package spritestage.format.godot;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.format.packed.LinkedFiles;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.pixels.Rect;

/** Follows the references in a Godot scene or resource to other sections, other files and images. */
final class ResourceFiles {
    private static final Pattern START = Pattern.compile("(?:\\s++|;.*+){0,200}+\\[gd_(?:scene|resource)\\s");
    private static final String PROJECT_ROOT = "res://";

    private final SheetBuilder sheet;
    private final LinkedFiles links;
    private final Map<Path, Contents> contents = new HashMap<>();
    private final Map<Path, Target> targets = new HashMap<>();

    /** What a reference leads to. */
    sealed interface Target {}

    /** A file that is not in Godot's text format, and so should be an image. */
    record Image(Path file) implements Target {}

    /** A resource in Godot's text format. */
    record Resource(String type, Section section) implements Target {}

    /** The roots are the folders that {@code res://} may stand for. */
    private record Contents(List<Section> sections, Map<List<String>, Section> byTagAndId, List<Path> roots) {}

    ResourceFiles(SheetBuilder sheet) {
        this.sheet = sheet;
        this.links = new LinkedFiles(sheet);
    }

    static boolean isGodotText(Probe file) {
        return START.matcher(file.headText()).lookingAt();
    }

    List<Section> sectionsOf(Probe file) {
        return contents.computeIfAbsent(file.path(), path -> {
                    List<Section> sections = Section.allIn(file, sheet);
                    Map<List<String>, Section> byId = new HashMap<>();
                    sections.forEach(section -> byId.put(List.of(section.tag(), section.attribute("id")), section));
                    return new Contents(sections, byId, rootsFor(path));
                })
                .sections;
    }

    /** The resource that a whole {@code .tres} file is. */
    Optional<Resource> mainResourceOf(Probe file) {
        List<Section> sections = sectionsOf(file);
        return sections.stream()
                .filter(section -> section.tag().equals("resource"))
                .findFirst()
                .map(section -> new Resource(sections.get(0).attribute("type"), section));
    }

    /** The {@code sub_resource} or {@code ext_resource} section that a value names, if it is a reference at all. */
    Optional<Section> named(JsonValue value) {
        boolean inside = value.get("SubResource").isPresent();
        JsonNode arguments = value.node().path(inside ? "SubResource" : "ExtResource");
        if (arguments.isMissingNode()) {
            return Optional.empty();
        }
        String tag = inside ? "sub_resource" : "ext_resource";
        String id = arguments.path(0).asText();
        Section section = requireNonNull(contents.get(value.file())).byTagAndId.get(List.of(tag, id));
        if (section == null) {
            throw value.fault("names the " + tag + " " + Text.quote(id) + ", which the file does not have");
        }
        return Optional.of(section);
    }

    /** What a {@code sub_resource} is, or an {@code ext_resource} leads to. */
    Target load(Section section) {
        if (section.tag().equals("sub_resource")) {
            return new Resource(section.attribute("type"), section);
        }
        String path = section.place().get("path").text();
        Path file = path.startsWith(PROJECT_ROOT)
                ? links.find(
                        section.file(),
                        path.substring(PROJECT_ROOT.length()),
                        requireNonNull(contents.get(section.file())).roots)
                : links.find(section.file(), path);
        return targets.computeIfAbsent(file, unused -> {
            Probe probe = new Probe(file);
            return isGodotText(probe)
                    ? mainResourceOf(probe)
                            .orElseThrow(() -> section.place().fault("names a scene, where a resource is needed"))
                    : new Image(file);
        });
    }

    Rect boundsOf(Image image) {
        return links.boundsOf(image.file);
    }

    /** The project's folder. A pack may come without its project, and then any folder above the file may be that. */
    private static List<Path> rootsFor(Path file) {
        List<Path> above = Stream.iterate(FileNames.folder(FileNames.target(file)), Objects::nonNull, Path::getParent)
                .toList();
        return above.stream()
                .filter(folder -> Files.exists(folder.resolve("project.godot")))
                .findFirst()
                .map(List::of)
                .orElse(above);
    }
}
