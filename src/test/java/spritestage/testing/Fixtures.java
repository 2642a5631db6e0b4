package spritestage.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.app.open.Opener;
import spritestage.document.Document;
import spritestage.format.Importer;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.GifWriter;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.Playback;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Small sheets of our own, written where a test asks. */
public final class Fixtures {
    public static final int WIDTH = 6;
    public static final int HEIGHT = 8;
    public static final Path HERO = Path.of("sample-sheets/hero.json");
    public static final Path MUSHROOM = Path.of("sample-sheets/mushroom.png");

    private Fixtures() {}

    /** A picture unlike that of any other number, with no symmetry, and a transparent left column and top two rows. */
    public static Pixels picture(int number) {
        Random random = new Random(number * 7919L + 1);
        return Pixels.paint(WIDTH, HEIGHT, (x, y) -> x < 1 || y < 2 ? 0 : 0xff000000 | random.nextInt());
    }

    /** The same picture with one pixel changed. */
    public static Pixels touchedUp(Pixels picture) {
        return Pixels.paint(
                picture.width(),
                picture.height(),
                (x, y) -> x == 3 && y == 4 ? 0xff000000 | (picture.at(x, y) + 1) : picture.at(x, y));
    }

    public static List<Pixels> pictures(int... numbers) {
        return Arrays.stream(numbers).mapToObj(Fixtures::picture).collect(Collectors.toCollection(ArrayList::new));
    }

    public static Pixels grid(List<Pixels> cells, int columns, int margin, int spacing) {
        int width = cells.get(0).width() + spacing;
        int height = cells.get(0).height() + spacing;
        int across = 2 * margin + columns * width - spacing;
        int down = 2 * margin + (cells.size() + columns - 1) / columns * height - spacing;
        int[] argb = new int[across * down];
        for (int i = 0; i < cells.size(); i++) {
            cells.get(i).copyInto(argb, across, down, margin + i % columns * width, margin + i / columns * height);
        }
        return Pixels.adopt(across, down, argb);
    }

    public static Path write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path write(Path file, Pixels image) {
        return write(file, Png.encode(image));
    }

    /** Single quotes stand for double ones. */
    public static Path write(Path file, String text) {
        return write(file, text.replace('\'', '"').getBytes(UTF_8));
    }

    public static Path edit(Path file, String from, String to) {
        String text = BoundedFiles.text(file).replace('"', '\'');
        assertThat(text).contains(from);
        return write(file, text.replaceFirst(Pattern.quote(from), Matcher.quoteReplacement(to)));
    }

    public static String tag(String name, int from, int to) {
        return "{'name':'" + name + "','from':" + from + ",'to':" + to + ",'direction':'forward'}";
    }

    public static Path aseprite(Path folder, List<Pixels> frames, String... tags) {
        return aseprite(
                folder,
                frames,
                IntStream.range(0, frames.size())
                        .mapToObj(i -> "hero " + i + ".aseprite")
                        .toList(),
                "'frameTags':[" + String.join(",", tags) + "]");
    }

    /** Writes {@code sheet.json} and {@code sheet.png} as Aseprite exports a strip. Each frame lasts 100 ms. */
    public static Path aseprite(Path folder, List<Pixels> frames, List<String> names, String meta) {
        Pixels strip = grid(frames, frames.size(), 0, 0);
        write(folder.resolve("sheet.png"), strip);
        int width = frames.get(0).width();
        String list = IntStream.range(0, frames.size())
                .mapToObj(i -> "'" + names.get(i) + "':{'frame':{'x':" + i * width + ",'y':0,'w':" + width + ",'h':"
                        + strip.height() + "},'duration':100}")
                .collect(Collectors.joining(",\n"));
        return write(
                folder.resolve("sheet.json"),
                "{'frames':{" + list + "},\n'meta':{'image':'sheet.png','size':{'w':" + strip.width() + ",'h':"
                        + strip.height() + "}," + meta + "}}");
    }

    /** Picture 0 stored trimmed and turned clockwise, then picture 1 whole. */
    public static Path texturePacker(Path folder) {
        write(folder.resolve("atlas.png"), page(trimmed(0).turnedClockwise()));
        return write(folder.resolve("atlas.json"), """
                {'frames':[
                 {'filename':'run_2.png','frame':{'x':0,'y':0,'w':5,'h':6},'rotated':true,'trimmed':true,
                  'spriteSourceSize':{'x':1,'y':2,'w':5,'h':6},'sourceSize':{'w':6,'h':8},'pivot':{'x':0.25,'y':0.75}},
                 {'filename':'run_1.png','frame':{'x':8,'y':0,'w':6,'h':8}}],
                 'animations':{'dash':['run_1.png','run_2.png','run_1.png']},
                 'meta':{'image':'atlas.png','size':{'w':14,'h':8},'scale':'0.5'}}""");
    }

    public static Path libGdx(Path folder) {
        write(folder.resolve("gdx.png"), page(trimmed(0).turnedCounterClockwise()));
        return write(folder.resolve("gdx.atlas"), """
                gdx.png
                size:14,8
                filter:Nearest,Nearest
                run
                index:10
                bounds:0,0,5,6
                offsets:1,0,6,8
                rotate:true
                run
                index:2
                bounds:8,0,6,8
                """);
    }

    public static Path sparrow(Path folder) {
        write(folder.resolve("birds.png"), page(trimmed(0).turnedClockwise()));
        return write(folder.resolve("birds.xml"), """
                <?xml version='1.0' encoding='UTF-8'?>
                <TextureAtlas imagePath='birds.png'>
                  <SubTexture name='fly0000' x='0' y='0' width='6' height='5' rotated='true' frameX='-1' frameY='-2' frameWidth='6' frameHeight='8' pivotX='2' pivotY='7'/>
                  <SubTexture name='fly0001' x='8' y='0' w='6' h='8'/>
                  <SubTexture name='fly0002' x='0' y='0' width='0' height='0' frameWidth='6' frameHeight='8'/>
                </TextureAtlas>""");
    }

    public static Path gif(Path folder) {
        GifWriter gif = new GifWriter(true);
        gif.add(picture(0), 50);
        gif.add(picture(1), 250);
        return write(folder.resolve("blink.gif"), gif.finish());
    }

    public static Path modes(Path folder) {
        write(folder.resolve("prop_lit_0.png"), picture(0));
        write(folder.resolve("off.png"), picture(1));
        return write(
                folder.resolve("prop.yaml"),
                "id: prop\ncell: [6, 8]\nmodes:\n  - {id: lit, ms: 80}\n  - {id: unlit, loop: once, frames: [{file: off.png, marks: [out]}]}\n");
    }

    /** For each format, the file to open. The other files in its folder belong to it. */
    public static List<Path> oneOfEachFormat(Path root) {
        write(root.resolve("frames/loose/run1.png"), picture(0));
        write(root.resolve("frames/loose/run2.png"), picture(1));
        AseFile ase = new AseFile(WIDTH, HEIGHT, 32)
                .layer("group", AseFile.GROUP, 0)
                .layer("body", AseFile.IMAGE, 1)
                .tileset(1, 1, new byte[8])
                .layer("tiles", AseFile.TILEMAP, 0)
                .tag("run", 0, 1, 2, 3)
                .slice("hurt", 0, 1, 2, 3, 4, 1, 1)
                .cel(1, 0, 0, picture(0))
                .userData("hit")
                .tilemap(2, 1, 1, 1)
                .nextFrame(70)
                .link(1, 0);
        return List.of(
                aseprite(
                        root.resolve("aseprite"),
                        pictures(0, 1),
                        List.of("a 0", "a 1"),
                        "'frameTags':[" + tag("run", 0, 1)
                                + "],'layers':[{'cels':[{'frame':1,'data':'hit'}]}],'slices':[{'name':'s','keys':[{'frame':0,'bounds':{'x':1,'y':1,'w':2,'h':2},'pivot':{'x':1,'y':1}}]}]"),
                texturePacker(root.resolve("packer")),
                libGdx(root.resolve("gdx")),
                sparrow(root.resolve("sparrow")),
                gif(root.resolve("gif")),
                write(root.resolve("ase/sprite.aseprite"), ase.bytes()),
                write(root.resolve("grid/grid.png"), grid(pictures(0, 1, 2, 3), 2, 0, 0)),
                modes(root.resolve("modes")),
                root.resolve("frames/loose"));
    }

    public static Imported read(Path file) {
        return read(file, ImportOptions.DEFAULT);
    }

    public static Imported read(Path file, ImportOptions options) {
        return Importer.read(file, options, Progress.NONE);
    }

    public static Document open(Path file) {
        return Opener.open(file, ImportOptions.DEFAULT, Progress.NONE).document();
    }

    public static List<Pixels> canvases(Sheet sheet) {
        return sheet.frames().stream().map(frame -> frame.art().canvas()).toList();
    }

    /** The positions in the sheet of the frames that a clip shows, as it plays. */
    public static List<Integer> played(Sheet sheet, String name) {
        Clip clip = sheet.clipNamed(name).orElseThrow();
        return new Playback(clip)
                .order()
                .mapToObj(
                        step -> sheet.frames().positionOf(clip.steps().get(step).frame()))
                .toList();
    }

    public static List<String> clipNames(Sheet sheet) {
        return sheet.clips().stream().map(Clip::name).toList();
    }

    public static String messages(List<Problem> problems) {
        return problems.stream().map(Problem::message).collect(Collectors.joining("\n"));
    }

    public static void copyFolder(Path from, Path to) {
        BoundedFiles.list(from).stream()
                .filter(Files::isRegularFile)
                .forEach(file -> write(to.resolve(FileNames.name(file)), BoundedFiles.bytes(file, 8)));
    }

    /** Runs a property's one try in a folder that is then deleted. */
    public static void inFolder(Consumer<Path> body) {
        try {
            Path folder = Files.createTempDirectory("spritestage-test").toRealPath();
            try {
                body.accept(folder);
            } finally {
                try (Stream<Path> files = Files.walk(folder)) {
                    files.sorted(Comparator.reverseOrder())
                            .forEach(file -> assertThat(file.toFile().delete()).isTrue());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Pixels trimmed(int number) {
        return Art.of(picture(number)).pixels();
    }

    private static Pixels page(Pixels first) {
        return Pixels.paint(14, 8, (x, y) -> x < 8 ? first.at(x, y) : picture(1).at(x - 8, y));
    }

    /** The mean of red, green and blue together, over the pixels that are not clear. */
    public static double brightness(Pixels picture) {
        return IntStream.range(0, picture.width() * picture.height())
                .map(picture.buffer()::get)
                .filter(colour -> colour != 0)
                .map(colour -> Argb.red(colour) + Argb.green(colour) + Argb.blue(colour))
                .average()
                .orElseThrow();
    }

    /** One clip, {@code all}, of these pictures, each for 100 ms and standing on its bottom centre. */
    public static Sheet sheet(Art... pictures) {
        Ids ids = new Ids(1);
        List<Frame> frames = Arrays.stream(pictures)
                .map(art -> new Frame(ids.frame(), "frame", art))
                .toList();
        Clip clip = new Clip(
                ids.clip(),
                "all",
                frames.stream()
                        .map(frame -> new Step(ids.step(), frame.id(), 100))
                        .toList());
        return Sheet.EMPTY.withFrames(Frames.of(frames)).withClips(List.of(clip), ids);
    }
}
