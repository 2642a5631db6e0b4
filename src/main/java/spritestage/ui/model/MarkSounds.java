package spritestage.ui.model;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Semaphore;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Line;
import javax.sound.sampled.LineEvent;
import javax.sound.sampled.LineUnavailableException;
import spritestage.app.open.MarkSound;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;
import spritestage.sheet.Mark;
import spritestage.ui.services.Services;

/** Plays the sound that a mark's value names. What goes wrong with one is said once. */
public final class MarkSounds {
    private static final int MOST_AT_ONCE = 8;

    private final Services services;
    private final EditorModel model;
    private final Semaphore voices = new Semaphore(MOST_AT_ONCE);
    private final Set<String> said = new HashSet<>();

    MarkSounds(Services services, EditorModel model) {
        this.services = services;
        this.model = model;
    }

    public void play(Mark mark) {
        Path folder = FileNames.folder(model.opened().file());
        MarkSound.nameIn(mark)
                .filter(name -> voices.tryAcquire())
                .ifPresent(name -> services.background().start(progress -> start(folder, name), started -> {}, e -> {
                    voices.release();
                    if (said.add(e.getMessage())) {
                        services.status().accept(e.getMessage());
                    }
                }));
    }

    private Line start(Path folder, String name) {
        MarkSound sound = MarkSound.read(folder, name);
        try {
            javax.sound.sampled.Clip line = AudioSystem.getClip();
            line.open(sound.format(), sound.samples(), 0, sound.samples().length);
            line.addLineListener(event -> {
                if (event.getType().equals(LineEvent.Type.STOP)) {
                    line.close();
                    voices.release();
                }
            });
            line.start();
            return line;
        } catch (LineUnavailableException | IllegalArgumentException e) {
            throw new UserException("Marks cannot be heard, because no sound device would play them.", e);
        }
    }
}
