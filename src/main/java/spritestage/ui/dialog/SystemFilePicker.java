package spritestage.ui.dialog;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.FileNames;
import spritestage.pixels.Pictures;

/** The operating system's file dialogs, which open where the last one left off. */
public final class SystemFilePicker implements FilePicker {
    private final Window window;
    private @Nullable File lastFolder;

    public SystemFilePicker(Window window) {
        this.window = window;
    }

    @Override
    public List<Path> files(String title) {
        List<File> chosen = show(owner -> opener(title).showOpenMultipleDialog(owner));
        return chosen == null ? List.of() : chosen.stream().map(this::remember).toList();
    }

    @Override
    public Optional<Path> file(String title) {
        return Optional.ofNullable(show(owner -> opener(title).showOpenDialog(owner)))
                .map(this::remember);
    }

    /** The next dialog for art does not start among the programs. */
    @Override
    public Optional<Path> program(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(show(chooser::showOpenDialog)).map(File::toPath);
    }

    @Override
    public Optional<Path> folder(String title) {
        return Optional.ofNullable(show(owner -> {
                    DirectoryChooser chooser = new DirectoryChooser();
                    chooser.setTitle(title);
                    chooser.setInitialDirectory(lastFolder);
                    return chooser.showDialog(owner);
                }))
                .map(this::remember);
    }

    @Override
    public Optional<Path> saveAs(String title, Path suggestion, String... extensions) {
        lastFolder = suggestion.toFile().getParentFile();
        return Optional.ofNullable(show(owner -> {
                    FileChooser chooser = chooser(title);
                    chooser.setInitialFileName(FileNames.name(suggestion));
                    chooser.getExtensionFilters()
                            .add(new FileChooser.ExtensionFilter(
                                    String.join(", ", extensions),
                                    Arrays.stream(extensions)
                                            .map(type -> "*." + type)
                                            .toList()));
                    return chooser.showSaveDialog(owner);
                }))
                .map(this::remember);
    }

    private FileChooser opener(String title) {
        FileChooser chooser = chooser(title);
        List<String> patterns = Stream.concat(
                        Pictures.EXTENSIONS.stream(),
                        Stream.of(
                                "spritestage",
                                "aseprite",
                                "ase",
                                "json",
                                "js",
                                "jsx",
                                "mjs",
                                "ts",
                                "gif",
                                "atlas",
                                "xml",
                                "txt",
                                "yaml",
                                "piskel",
                                "plist",
                                "tres",
                                "tscn",
                                "meta",
                                "tsx"))
                .flatMap(type -> Stream.of("*." + type, "*." + type.toUpperCase(Locale.ROOT)))
                .toList();
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("Pictures, sheets and projects", patterns),
                        new FileChooser.ExtensionFilter("All files", "*"));
        return chooser;
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(lastFolder);
        return chooser;
    }

    /** JavaFX refuses to start in a folder that has gone. */
    private <T> @Nullable T show(Function<Window, @Nullable T> dialog) {
        try {
            return DialogOwner.lend(window, dialog);
        } catch (IllegalArgumentException e) {
            lastFolder = null;
            return DialogOwner.lend(window, dialog);
        }
    }

    private Path remember(File file) {
        lastFolder = file.getParentFile();
        return file.toPath();
    }
}
