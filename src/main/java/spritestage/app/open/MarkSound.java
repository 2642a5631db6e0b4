package spritestage.app.open;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import spritestage.io.files.BoundedFiles;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.GameValue;
import spritestage.sheet.Mark;

/** A WAV file that a mark's value names, as 16-bit samples. */
public final class MarkSound {
    private static final int MAX_MEGABYTES = 32;

    private final AudioFormat format;
    private final byte[] samples;

    private MarkSound(AudioFormat format, byte[] samples) {
        this.format = format;
        this.samples = samples;
    }

    public static Optional<String> nameIn(Mark mark) {
        return Optional.ofNullable(mark.value())
                .flatMap(GameValue::text)
                .filter(text -> text.toLowerCase(Locale.ROOT).endsWith(".wav"));
    }

    /** The file must be in the project's folder or below it, since a project may come from anyone. */
    public static MarkSound read(Path folder, String name) {
        Path file = inside(folder, name);
        try (AudioInputStream stored =
                AudioSystem.getAudioInputStream(new ByteArrayInputStream(BoundedFiles.bytes(file, MAX_MEGABYTES)))) {
            AudioFormat format = new AudioFormat(
                    stored.getFormat().getSampleRate(), 16, stored.getFormat().getChannels(), true, false);
            byte[] samples = AudioSystem.getAudioInputStream(format, stored).readAllBytes();
            if (samples.length == 0) {
                throw UserException.in(file, "has no sound in it. Save it again.");
            }
            return new MarkSound(format, samples);
        } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException e) {
            throw new UserException(file + ": is not a WAV file that can be played. Save it again as plain PCM.", e);
        }
    }

    public AudioFormat format() {
        return format;
    }

    public byte[] samples() {
        return samples;
    }

    private static Path inside(Path folder, String name) {
        UserException refusal = new UserException(
                "The sound " + Text.quote(name) + " is not played. Name a file in the project's folder, or below it.");
        try {
            return Optional.of(folder.resolve(name).normalize())
                    .filter(file -> file.startsWith(folder))
                    .orElseThrow(() -> refusal);
        } catch (InvalidPathException e) {
            throw refusal;
        }
    }
}
