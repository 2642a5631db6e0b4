package spritestage.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.app.open.MarkSound;
import spritestage.sheet.GameValue;
import spritestage.sheet.Mark;
import spritestage.testing.Fixtures;

class MarkSoundTest {
    @TempDir
    Path folder;

    @Test
    void aValueThatNamesAWavFileBesideTheProjectIsDecoded() throws IOException {
        AudioFormat eightBits = new AudioFormat(8000, 8, 1, false, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(new byte[] {(byte) 128, 0}), eightBits, 2),
                AudioFileFormat.Type.WAVE,
                folder.resolve("step.WAV").toFile());

        assertThat(MarkSound.nameIn(new Mark("sound", GameValue.typed("step.WAV"), 0)))
                .contains("step.WAV");
        assertThat(MarkSound.nameIn(new Mark("step.wav", GameValue.typed("12"), 0)))
                .isEmpty();
        assertThat(MarkSound.read(folder, "step.WAV").samples()).containsExactly(0, 0, 0, -128);
    }

    @Test
    void aSoundThatIsMissingBrokenOrElsewhereIsExplained() {
        Fixtures.write(folder.resolve("noise.wav"), "no sound");

        assertThatThrownBy(() -> MarkSound.read(folder, "gone.wav"))
                .hasMessageContainingAll("gone.wav", "no such file");
        assertThatThrownBy(() -> MarkSound.read(folder, "noise.wav")).hasMessageContainingAll("noise.wav", "PCM");
        assertThatThrownBy(() -> MarkSound.read(folder.resolve("game"), "../noise.wav"))
                .hasMessageContaining("project's folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"12", "\"12\"", "two words", "{\"a\":[true]}", "1 2", "null"})
    void aTypedValueShowsAsItWasTyped(String typed) {
        assertThat(GameValue.shown(GameValue.typed(typed))).isEqualTo(typed);
    }
}
