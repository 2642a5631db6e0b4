package spritestage.style;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.message.UserException;

/**
 * A look that generated art is to have.
 *
 * @param name also the name of its folder, and of its adapter's file
 * @param trigger the word that calls it up in a prompt
 */
public record Style(
        String name,
        Kind kind,
        String trigger,
        List<Gold> gold,
        @Nullable Adapter adapter) {
    public static final int MOST_GOLD = 500;

    private static final Pattern NAME = Pattern.compile("[a-z\\d][a-z\\d_-]{0,39}");

    /** What it is a style of. */
    public enum Kind {
        PROP,
        TERRAIN
    }

    /**
     * A sheet that shows the style well.
     *
     * @param caption what it shows
     * @param licence the terms under which the person has it, which may be empty
     */
    public record Gold(Path file, String caption, String licence) {
        /** Its caption is its name, in words. */
        public static Gold of(Path file, String licence) {
            return new Gold(file, FileNames.stem(file).replaceAll("[-_]+", " ").strip(), licence);
        }
    }

    public Style {
        requireName(name);
        trigger = checkedTrigger(trigger);
        gold = List.copyOf(gold);
        if (gold.size() > MOST_GOLD) {
            throw new UserException("A style may have " + MOST_GOLD + " gold sheets. Choose the best of them.");
        }
    }

    public static Style named(String name, Kind kind) {
        return new Style(name, kind, name, List.of(), null);
    }

    public static boolean isName(String name) {
        return NAME.matcher(name).matches() && FileNames.safe(name).equals(name);
    }

    public static void requireName(String name) {
        if (!isName(name)) {
            throw new UserException(Text.quote(name)
                    + " cannot name a style. Use up to 40 small letters, digits, hyphens and underscores.");
        }
    }

    /** A name from any words, which may come out empty. */
    public static String nameFrom(String words) {
        return StringUtils.left(
                StringUtils.strip(
                        StringUtils.stripAccents(words).toLowerCase(Locale.ROOT).replaceAll("[^a-z\\d_]+", "-"), "-_"),
                40);
    }

    /** Trainers split a caption at its commas, and keep the first part in place. */
    public static String checkedTrigger(String trigger) {
        if (trigger.isBlank() || trigger.length() > 80 || !trigger.matches("[^,\\p{Cntrl}]*")) {
            throw new UserException(Text.quote(trigger)
                    + " cannot be a trigger word. Use up to 80 characters on one line, with no comma.");
        }
        return trigger.strip();
    }

    public Style withKind(Kind newKind) {
        return new Style(name, newKind, trigger, gold, adapter);
    }

    public Style withTrigger(String newTrigger) {
        return new Style(name, kind, newTrigger, gold, adapter);
    }

    /** A sheet that is gold already keeps its place, and takes the new caption and licence. */
    public Style withGold(List<Gold> more) {
        Map<Path, Gold> all = new LinkedHashMap<>();
        Stream.concat(gold.stream(), more.stream()).forEach(sheet -> all.put(sheet.file, sheet));
        return new Style(name, kind, trigger, List.copyOf(all.values()), adapter);
    }

    public Style withoutGold(Path file) {
        return new Style(
                name,
                kind,
                trigger,
                gold.stream().filter(sheet -> !sheet.file.equals(file)).toList(),
                adapter);
    }

    public Style withAdapter(Adapter newAdapter) {
        return new Style(name, kind, trigger, gold, newAdapter);
    }

    /** With the trigger phrase that its adapter names, up to the first comma, if it names one. */
    public Style withAdaptersTrigger() {
        String named = adapter == null
                ? ""
                : StringUtils.left(StringUtils.normalizeSpace(StringUtils.substringBefore(adapter.trigger(), ",")), 80);
        return named.isEmpty() ? this : withTrigger(named);
    }
}
