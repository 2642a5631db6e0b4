package spritestage.document.edit;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.message.UserException;
import spritestage.setting.SettingValues;
import spritestage.variant.ColourSwaps;
import spritestage.variant.Variant;

/** Edits to the colour variants. */
public sealed interface VariantEdit extends Edit {
    int MOST = 256;

    @About("Adds a colour variant, which swaps some colours and turns the hue of the others by some degrees.")
    record AddVariant(
            String name,
            @Nullable ColourSwaps colours,
            @Nullable Integer hue) implements VariantEdit {
        @Override
        public Document change(Document document) {
            if (document.variants().size() >= MOST) {
                throw new UserException("A sheet has at most " + MOST + " colour variants.");
            }
            Variant added =
                    changed(new Variant(freeName(name, document.variants()), ColourSwaps.NONE, 0), colours, hue);
            return document.withVariants(Stream.concat(document.variants().stream(), Stream.of(added))
                    .toList());
        }
    }

    @About("Replaces a colour variant's swaps, its turn of the hue, or both.")
    record SetVariant(
            String name,
            @Nullable ColourSwaps colours,
            @Nullable Integer hue) implements VariantEdit {
        @Override
        public Document change(Document document) {
            return replacing(document, name, changed(document.variant(name), colours, hue));
        }

        @Override
        public String title() {
            return "Change Colours";
        }
    }

    @About("Renames a colour variant, in the saved exports too.")
    record RenameVariant(String name, String to) implements VariantEdit {
        @Override
        public Document change(Document document) {
            Variant old = document.variant(name);
            String free = freeName(
                    to,
                    document.variants().stream()
                            .filter(other -> !other.equals(old))
                            .toList());
            UnaryOperator<SettingValues> follow =
                    export -> export.get(ExportTarget.VARIANT).equals(Optional.of(name))
                            ? export.with(ExportTarget.VARIANT, Optional.of(free))
                            : export;
            return replacing(document, name, new Variant(free, old.swaps(), old.hue()))
                    .withExport(follow.apply(document.export()))
                    .withOtherExports(
                            document.otherExports().stream().map(follow).toList());
        }
    }

    @About("Removes a colour variant.")
    record RemoveVariant(String name) implements VariantEdit {
        @Override
        public Document change(Document document) {
            Variant old = document.variant(name);
            return document.withVariants(document.variants().stream()
                    .filter(other -> !other.equals(old))
                    .toList());
        }
    }

    private static Document replacing(Document document, String name, Variant variant) {
        return document.withVariants(document.variants().stream()
                .map(other -> other.name().equals(name) ? variant : other)
                .toList());
    }

    private static Variant changed(Variant variant, @Nullable ColourSwaps colours, @Nullable Integer hue) {
        if (hue != null && (hue < -360 || hue > 360)) {
            throw new UserException("A hue turns by -360 to 360 degrees.");
        }
        if (colours != null && colours.colours().size() > ColourSwaps.MOST) {
            throw new UserException("A variant swaps at most 4,096 colours.");
        }
        return new Variant(
                variant.name(), requireNonNullElse(colours, variant.swaps()), requireNonNullElse(hue, variant.hue()));
    }

    /** A variant names files, and some disks ignore case. */
    private static String freeName(String typed, List<Variant> others) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        others.forEach(other -> taken.add(other.name()));
        String name = Checks.freeName(typed, "variant", taken);
        if (name.equalsIgnoreCase(Variant.ALL)) {
            throw new UserException("\"all\" stands for every variant. Choose another name.");
        }
        return name;
    }
}
