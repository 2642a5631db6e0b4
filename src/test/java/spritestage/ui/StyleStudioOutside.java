package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.style.Styles;
import spritestage.io.files.BoundedFiles;
import spritestage.io.system.Programs;
import spritestage.io.system.UserFolders;
import spritestage.testing.Invocation;

/** Real PyTorch, diffusers and peft, started from the window. The model is tiny and random, so this shows the plumbing and not the style. */
class StyleStudioOutside {
    @TempDir
    Path folder;

    @Test
    void aTinyAdapterIsTrainedOnOurSetAndImported() {
        String python = Invocation.finish(new ProcessBuilder("bin/get-torch"))
                .succeeded()
                .out()
                .strip();
        String script = Path.of("src/test/resources/trainers/tiny_lora.py")
                .toAbsolutePath()
                .toString();
        Styles styles = new Styles(UserFolders.under(folder));
        try (Editor editor = new Editor(folder)) {
            editor.picked.set(Stream.of("chest", "pot")
                    .map(name -> Path.of("sample-sheets/library/" + name + ".json"))
                    .toList());
            editor.click("Style Studio")
                    .click("#new-style")
                    .enter("#answer", "mossy")
                    .click("#add-gold")
                    .click("#show-training")
                    .click("diffusers")
                    .type("#training-size", "32")
                    .type("#training-steps", "30")
                    .type(
                            "#trainer-command",
                            Programs.line(List.of(
                                    "env",
                                    "HF_HUB_OFFLINE=1",
                                    python,
                                    script,
                                    "train",
                                    "{data}",
                                    "{output}",
                                    "{steps}")))
                    .click("#train")
                    .click("Start");

            editor.awaitText("#training-outcome", "mossy: Training");
            editor.awaitText("#adapter", "rank 4");
        }

        Path run = BoundedFiles.list(styles.folder("mossy")).stream()
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow();
        assertThat(run.resolve("log.txt")).content().contains("such as: mossy, pixel art sprite, chest", "30/30");
        List<Double> changes = Invocation.finish(new ProcessBuilder(
                        "env",
                        "HF_HUB_OFFLINE=1",
                        python,
                        script,
                        "compare",
                        styles.adapterFile("mossy").toString(),
                        "mossy, pot"))
                .succeeded()
                .out()
                .lines()
                .map(Double::valueOf)
                .toList();
        assertThat(changes.get(0)).isZero();
        assertThat(changes.get(1)).isGreaterThan(1);
    }
}
