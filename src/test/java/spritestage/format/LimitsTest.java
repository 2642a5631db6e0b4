package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixels.Png;
import spritestage.sheet.Art;
import spritestage.testing.AseFile;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

/** Small files that claim to be huge, read by the real program with a small heap. */
class LimitsTest {
    @TempDir
    Path folder;

    @Test
    void eachLimitIsNamedBeforeMemoryIsTaken() throws IOException, InterruptedException {
        Map<Path, String> limits = new LinkedHashMap<>();
        limits.put(pngClaiming("wide.png", 16_385, 1), "16,384");
        limits.put(pngClaiming("vast.png", 16_000, 16_000), "134 million");
        limits.put(pngClaiming("heavy.png", 11_000, 11_000), "MB of memory");
        limits.put(Fixtures.write(folder.resolve("canvas.ase"), new AseFile(60_000, 60_000, 32).bytes()), "16,384");
        limits.put(
                Fixtures.write(
                        folder.resolve("cel.ase"),
                        new AseFile(8, 8, 32)
                                .layer("a", AseFile.IMAGE, 0)
                                .cel(0, 0, 0, 0, 60_000, 60_000, new byte[4])
                                .bytes()),
                "16,384");
        AseFile many = new AseFile(8000, 8000, 32).layer("a", AseFile.IMAGE, 0);
        IntStream.range(0, 9)
                .forEach(i -> many.cel(0, 0, 0, 0, 8000, 8000, new byte[4]).nextFrame(100));
        limits.put(Fixtures.write(folder.resolve("many.ase"), many.bytes()), "536 million");
        limits.put(
                Fixtures.write(
                        folder.resolve("screen.gif"),
                        new byte[] {'G', 'I', 'F', '8', '9', 'a', -1, -1, -1, -1, 0, 0, 0, ';'}),
                "16,384");
        limits.put(
                Fixtures.write(folder.resolve("deep.json"), "{'frames':" + "[".repeat(70) + "]".repeat(70) + "}"),
                "64 levels");
        limits.put(
                Fixtures.write(
                        folder.resolve("frames.json"),
                        "{'frames':[" + "{'frame':{'x':0,'y':0,'w':1,'h':1}},".repeat(65_537) + "]}"),
                "65,536");
        limits.put(
                Fixtures.edit(Fixtures.texturePacker(folder), "'sourceSize':{'w':6", "'sourceSize':{'w':60000"),
                "16,384");
        limits.put(grown(Fixtures.write(folder.resolve("long.json"), "{"), 65), "64 MB");
        limits.put(grown(Fixtures.write(folder.resolve("long.ase"), new AseFile(1, 1, 32).bytes()), 513), "512 MB");

        Invocation run = Invocation.finish(Invocation.process(
                List.of("-Xmx256m"),
                Stream.concat(Stream.of("inspect"), limits.keySet().stream()).toArray()));

        run.failed(1, "error: ");
        assertThat(run.err().lines().toList())
                .zipSatisfy(
                        List.copyOf(limits.keySet()),
                        (line, file) -> assertThat(line).contains(FileNames.name(file), limits.get(file)));
    }

    @Test
    void aGridOfTooManyCellsIsRefused() {
        Path file =
                Fixtures.write(folder.resolve("fine.png"), Art.blank(300, 300).canvas());
        Invocation.of("inspect", file, "--cell", "1x1").failed(1, "fine.png", "90,000", "65,536");
    }

    @Test
    void readingStopsWhenItIsCancelled() {
        Progress cancelling = (activity, fraction) -> Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Importer.read(Fixtures.HERO, ImportOptions.DEFAULT, cancelling))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    private Path pngClaiming(String name, int width, int height) {
        byte[] png = Png.encode(Fixtures.picture(0));
        ByteBuffer header = ByteBuffer.wrap(png).putInt(16, width).putInt(20, height);
        CRC32 crc = new CRC32();
        crc.update(png, 12, 17);
        header.putInt(29, (int) crc.getValue());
        return Fixtures.write(folder.resolve(name), png);
    }

    private static Path grown(Path file, long megabytes) throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(megabytes << 20);
        }
        return file;
    }
}
