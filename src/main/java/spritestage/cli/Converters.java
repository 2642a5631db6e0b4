package spritestage.cli;

import java.io.IOError;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Model;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import spritestage.app.terrain.TerrainFormat;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.StillMotion;
import spritestage.format.options.ColourKey;
import spritestage.format.options.Gap;
import spritestage.format.options.GridOptions;
import spritestage.format.options.MapUse;
import spritestage.generate.Subject;
import spritestage.generate.service.Provider;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Rect;
import spritestage.scene.stage.View;
import spritestage.style.Style;
import spritestage.style.Trainer;
import spritestage.terrain.Edge;
import spritestage.terrain.SetKind;

/** Reads the values of options. A wrong one is wrong usage, and its message lists what is allowed. */
final class Converters {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,6})[xX×](\\d{1,6})");

    private Converters() {}

    static void register(CommandLine line) {
        line.registerConverter(Rect.class, Converters::size);
        line.registerConverter(Path.class, Converters::path);
        line.registerConverter(
                Gap.class,
                text -> Gap.parse(text)
                        .orElseThrow(() -> new TypeConversionException(
                                Text.quote(text) + " is not one number, or two such as 2,0")));
        line.registerConverter(ColourKey.class, text -> {
            try {
                return ColourKey.parse(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        });

        registerChoice(line, AvatarSettings.Layout.class);
        registerChoice(line, GridOptions.ClipLayout.class);
        registerChoice(line, View.class);
        registerChoice(line, MapUse.class);
        registerChoice(line, StillMotion.class);
        registerChoice(line, SetKind.class);
        registerChoice(line, Edge.Shape.class);
        registerChoice(line, Edge.Rim.class);
        registerChoice(line, TerrainFormat.class);
        registerChoice(line, Provider.class);
        registerChoice(line, Subject.class);
        registerChoice(line, Style.Kind.class);
        registerChoice(line, Trainer.class);
    }

    /** Makes a value of several options, and takes its refusal of one for wrong usage. */
    static <T> T checked(Model.CommandSpec spec, Supplier<T> value) {
        try {
            return value.get();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    static void requirePng(Model.CommandSpec spec, Path out) {
        if (!FileNames.extension(out).equals("png")) {
            throw new ParameterException(spec.commandLine(), "--out must end in .png.");
        }
    }

    private static <E extends Enum<E>> void registerChoice(CommandLine line, Class<E> type) {
        line.registerConverter(
                type,
                text -> Choices.find(type, text)
                        .orElseThrow(() -> new TypeConversionException(
                                Text.quote(text) + " is not one of " + Choices.list(type))));
    }

    private static Path path(String text) {
        try {
            Path path = Path.of(text);
            Path unused = path.toAbsolutePath();
            return path;
        } catch (InvalidPathException e) {
            throw new TypeConversionException(UserException.badPath(e).getMessage());
        } catch (IOError e) {
            throw new TypeConversionException(Text.quote(text) + " is on a drive that this computer does not have");
        }
    }

    private static Rect size(String text) {
        Matcher size = SIZE.matcher(text);
        Rect result = size.matches()
                ? new Rect(0, 0, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)))
                : Rect.EMPTY;
        if (result.isEmpty()) {
            throw new TypeConversionException(Text.quote(text) + " is not two numbers above 0, such as 32x48");
        }
        return result;
    }
}
