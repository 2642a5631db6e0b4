package spritestage.format.unreadable;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import spritestage.format.read.Probe;
import spritestage.io.files.FileNames;

/** Knows other programs' files by their first bytes or, where those say nothing, by their extension. */
final class ForeignFormats {
    private static final String NO_SIGNATURE = "(?!)";
    private static final String ZIP = "PK\\x03\\x04";
    private static final String XML = "\\s*+(?=<).*?";
    private static final String EXPORT_PNG = "export a PNG, or one for each frame, and open that.";
    private static final String CONVERT = "Convert it to a PNG, and open that.";
    private static final String PACK_AGAIN =
            "Use the image that it was made from, or convert it to a PNG, as TexturePacker and PVRTexTool can.";
    private static final String RENDER_SKELETON =
            "which has bones and no frames. Export its animations as PNG sequences, and open their folder.";

    /** Containers come after the formats that are kept in them. */
    private static final List<Format> FORMATS = List.of(
            format(
                    "version https://(?:git-lfs|hawser)\\.github\\.com/spec/",
                    "",
                    "a Git LFS pointer, not the file that it stands for. Run \"git lfs pull\" in the repository, or download the file itself."),
            format(
                    "(?:(?:\\.\\./){0,64}+\\.git)?/annex/objects/",
                    "",
                    "a git-annex pointer, not the file that it stands for. Run \"git annex get\" on it."),
            format(
                    "\\x00\\x05\\x16\\x07",
                    "",
                    "a note that macOS keeps about another file. Open the file of the same name without \"._\"."),
            format("L\\x00{3}\\x01\\x14\\x02\\x00|book\\x00{4}mark", "", "a shortcut. Open the file that it leads to."),
            format(
                    ".{1,3}PNG[\\r\\n]",
                    "",
                    "a PNG that was damaged by being copied as text. Fetch it again as a binary file, and in Git mark it so in .gitattributes."),
            format("gimp xcf ", "", "a GIMP image (XCF). In GIMP, " + EXPORT_PNG),
            format(ZIP + ".{26}mimetypeapplication/x-kr", "kra krz", "a Krita document. In Krita, " + EXPORT_PNG),
            format(
                    ZIP + ".{26}mimetypeimage/openraster",
                    "ora",
                    "an OpenRaster image. In Krita, GIMP or MyPaint, " + EXPORT_PNG),
            format(
                    ZIP + ".*?application/x-pixelorama",
                    "pxo",
                    "a Pixelorama project (.pxo). In Pixelorama, export a spritesheet as a PNG, and open that."),
            format(
                    ZIP + ".*?(?:DOMDocument\\.xml|vnd\\.adobe\\.xfl)|PROXY-CS|\\s*+<DOMDocument",
                    "fla xfl",
                    "an Adobe Animate document (FLA or XFL). In Animate, generate a sprite sheet in the Sparrow or Starling format, and open its XML."),
            format(
                    "[CFZ]WS[\\x01-\\x30]",
                    "",
                    "a Flash movie (SWF). Export its frames as PNGs, and open their folder."),
            format("PDN3", "", "a Paint.NET image. In Paint.NET, save a PNG, and open that."),
            format("CSFCHUNK", "", "a Clip Studio Paint document. In Clip Studio, " + EXPORT_PNG),
            format(NO_SIGNATURE, "pyxel", "a Pyxel Edit document. In Pyxel Edit, " + EXPORT_PNG),
            format(NO_SIGNATURE, "procreate", "a Procreate document. In Procreate, " + EXPORT_PNG),
            format("\\x00\\xffKA", "", "an Affinity document. In Affinity, " + EXPORT_PNG),
            format("BLENDER[_-]", "blend", "a Blender file. Render its frames as PNGs, and open their folder."),
            format("8BPS\\x00\\x02", "", "a large Photoshop document (PSB). In Photoshop, " + EXPORT_PNG),
            format(NO_SIGNATURE, "spine skel", "a Spine skeleton, " + RENDER_SKELETON),
            format(XML + "<spriter_data", "", "a Spriter project, " + RENDER_SKELETON),
            format("RSRC|RSCC", "", "a binary Godot resource. In Godot, save it as .tres or .tscn, and open that."),
            format(
                    "GST2|GDST",
                    "",
                    "a texture that Godot imported (.ctex or .stex). Open the image that it was imported from."),
            format("GDPC", "", "a packed Godot game. Open the images or the SpriteFrames in its project."),
            format(
                    "\\s*+\\[remap]",
                    "",
                    "Godot's import settings for a file. Open that file, which has the same name without \".import\"."),
            format(
                    "\\s*+\\[gd_(?:scene|resource)",
                    "",
                    "a Godot scene or resource with no SpriteFrames in it. Open the one that has them, or the image itself."),
            format(
                    "fileFormatVersion:",
                    "",
                    "a Unity .meta file, but not that of a sliced image. Open the file that has the same name without \".meta\"."),
            format(
                    "%YAML.*?tag:unity3d\\.com|UnityFS",
                    "", "a Unity asset. Open the image that has its sprites, with its .meta file beside it."),
            format(
                    XML + "<map\\s[^>]{0,999}?tilewidth",
                    "",
                    "a Tiled map. Open one of its tilesets (.tsx), which Tiled can export from the map."),
            format(
                    "bplist0",
                    "",
                    "a binary property list. Convert it with \"plutil -convert xml1\", and open it again."),
            format(
                    XML + "<plist",
                    "",
                    "a property list, but not a Cocos sprite sheet. Open the .plist that lists the frames, or the image itself."),
            format(
                    XML + "<key>texturePackerVersion",
                    "",
                    "a TexturePacker project. Publish its sheet, and open the data file that it writes."),
            format(
                    "(?i)" + XML + "<(?:!doctype html|html[\\s>])",
                    "",
                    "a web page, as is saved from a link to a file's preview. Download the file itself, with the site's Raw or Download button."),
            format(
                    XML + "<svg[\\s>]",
                    "svgz",
                    "a vector drawing (SVG). Export it as a PNG of the size that you want, and open that."),
            format("DDS ", "", "a DDS texture. " + PACK_AGAIN),
            format("\\xabKTX ", "", "a KTX texture. " + PACK_AGAIN),
            format("PVR\\x03|.{44}PVR!|CCZ[!p]", "pvr", "a PVR texture. " + PACK_AGAIN),
            format(
                    "\\x13\\xab\\xa1\\x5c|PKM [12]0|sB\\x13\\x00",
                    "atf",
                    "a texture that is compressed for a GPU. " + PACK_AGAIN),
            format("XNB[a-z]", "", "compiled XNA or MonoGame content (XNB). Open the image that it was built from."),
            format(".{4}ftypavi[fs]", "", "an AVIF image. " + CONVERT),
            format(".{4}ftyp(?:hei[cx]|mif1)", "", "a HEIF image. " + CONVERT),
            format("II[*+]\\x00|MM\\x00[*+]", "", "a TIFF image. " + CONVERT),
            format("\\xff\\x0a|\\x00{3}\\x0cJXL ", "", "a JPEG XL image. " + CONVERT),
            format("qoif", "", "a QOI image. " + CONVERT),
            format("v/1\\x01", "", "an OpenEXR image. " + CONVERT),
            format(NO_SIGNATURE, "ico cur", "an icon or a cursor. " + CONVERT),
            format(NO_SIGNATURE, "pcx", "a PCX image. " + CONVERT),
            format("%PDF-", "", "a PDF or an Illustrator document. Export its art as a PNG, and open that."),
            format(
                    ".{4}ftyp|\\x1aE\\xdf\\xa3|RIFF.{4}AVI ",
                    "", "a video. Export its frames as PNGs, and open their folder."),
            format(
                    NO_SIGNATURE,
                    "unitypackage",
                    "a Unity package. Import it in Unity, and open its images there, with their .meta files beside them."),
            format(ZIP, "", "a zip archive. Unpack it, and open the sheet or the folder inside."),
            format(
                    "Rar!\\x1a|7z\\xbc\\xaf|\\x1f\\x8b|\\xfd7zXZ|.{257}ustar",
                    "",
                    "an archive. Unpack it, and open the sheet or the folder inside."));

    private ForeignFormats() {}

    private record Format(Pattern start, List<String> extensions, String description) {}

    /** The extensions are separated by spaces. */
    private static Format format(String start, String extensions, String description) {
        return new Format(
                Pattern.compile(start, Pattern.DOTALL),
                extensions.isEmpty() ? List.of() : List.of(extensions.split(" ", -1)),
                description);
    }

    static Optional<String> identify(Probe file) {
        String bytes = new String(file.head(), StandardCharsets.ISO_8859_1);
        String text = file.headText();
        String extension = FileNames.extension(file.path());
        return FORMATS.stream()
                .filter(format -> format.start.matcher(bytes).lookingAt()
                        || format.start.matcher(text).lookingAt()
                        || format.extensions.contains(extension))
                .findFirst()
                .map(format -> "is " + format.description);
    }
}
