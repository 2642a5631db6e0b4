package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Assertions;
import spritestage.app.open.Opener;
import spritestage.app.open.Saver;
import spritestage.document.Document;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.BoundedFiles;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.sheet.Playback;
import spritestage.testing.EditorFixtures;
import spritestage.testing.Fixtures;
import spritestage.testing.RandomEdits;

/** Whatever is done to a file, reading it gives a sheet or a message. */
class DamageTest {
    private static final List<String> TOKENS =
            List.of("-1", "0", "99999", "2147483647", "1e99", "null", "true", "[]", "{}", "\"\"", "\"x\"", "0.5");

    @Property(seed = "1", tries = 450)
    void aDamagedFileGivesASheetOrAClearError(@ForAll long seed) {
        Random random = new Random(seed);
        Fixtures.inFolder(root -> {
            List<Path> sheets = new ArrayList<>(Fixtures.oneOfEachFormat(root));
            sheets.addAll(EditorFixtures.oneOfEachFormat(root));
            sheets.add(new Saver(UserFolders.under(root.resolve("home")))
                    .save(Fixtures.open(sheets.get(0)), root.resolve("project/a.spritestage"))
                    .file()
                    .path());
            Path sheet = RandomEdits.any(sheets, random);
            Path victim = Files.isDirectory(sheet) || random.nextInt(5) == 0
                    ? RandomEdits.any(BoundedFiles.list(Files.isDirectory(sheet) ? sheet : sheet.getParent()), random)
                    : sheet;
            Fixtures.write(victim, damage(BoundedFiles.bytes(victim, 1), random));
            assertSheetOrClearError(sheet, random, root);
        });
    }

    private static void assertSheetOrClearError(Path sheet, Random random, Path root) {
        ImportOptions options = ImportOptions.DEFAULT.withRepair(random.nextBoolean());
        Assertions.assertTimeoutPreemptively(Duration.ofSeconds(60), () -> {
            try {
                Document document = Opener.open(sheet, options, Progress.NONE).document();
                assertThat(document.sheet().frames()).isNotEmpty();
                assertThat(document.sheet().clips()).allMatch(clip -> new Playback(clip).durationMs() >= 0);
            } catch (UserException e) {
                assertThat(e.getMessage())
                        .contains(root.toString())
                        .endsWith(".")
                        .doesNotContain("Exception", "java.");
            }
        });
    }

    @Property(seed = "2", tries = 400)
    void anImageBesideADamagedFileGivesASheetOrAClearError(@ForAll long seed) {
        Random random = new Random(seed);
        Fixtures.inFolder(root -> {
            Path data = RandomEdits.any(EditorFixtures.oneOfEachFormat(root), random);
            Path image = data.resolveSibling("hero.png");
            Fixtures.write(data, damage(BoundedFiles.bytes(data, 1), random));
            assertSheetOrClearError(Files.exists(image) ? image : data, random, root);
        });
    }

    private static byte[] damage(byte[] original, Random random) {
        byte[] bytes = original.clone();
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        List<MatchResult> values = Pattern.compile("-?\\d+|\"[^\"]*\"|\\{[^{}]*}")
                .matcher(text)
                .results()
                .toList();
        switch (random.nextInt(values.isEmpty() || text.indexOf(0) >= 0 ? 3 : 7)) {
            case 0 -> {
                return Arrays.copyOf(bytes, random.nextInt(bytes.length));
            }
            case 1 ->
                random.ints(1 + random.nextInt(4), 0, bytes.length).forEach(i -> bytes[i] = (byte) random.nextInt());
            case 2 -> bytes[random.nextInt(bytes.length)] = (byte) (random.nextBoolean() ? 0 : 0xff);
            default -> {
                MatchResult value = RandomEdits.any(values, random);
                return (text.substring(0, value.start())
                                + RandomEdits.any(TOKENS, random)
                                + text.substring(value.end()))
                        .getBytes(StandardCharsets.ISO_8859_1);
            }
        }
        return bytes;
    }
}
