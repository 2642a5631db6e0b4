package spritestage.format.write;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import spritestage.message.Choices;
import spritestage.pixels.ImageLimits;
import spritestage.setting.Allowed;
import spritestage.setting.Allowed.Range;

/** The choices that shape an export. A project stores each under its name in camel case. */
@SuppressWarnings("ImmutableEnumChecker") // What is allowed is held in unmodifiable collections.
public enum ExportSetting {
    TRIM("Trim clear edges", new Allowed.Switch(), "on", Trait.PACKED),
    MERGE("Store equal frames once", new Allowed.Switch(), "on", Trait.PACKED),
    ROTATE("Rotate to fit", new Allowed.Switch(), "off", Trait.ROTATION),
    POWER_OF_TWO("Power-of-two size", new Allowed.Switch(), "off", Trait.PACKED),
    LINE_UP("Line up on one canvas", new Allowed.Switch(), "off", Trait.PACKED),
    UNUSED("Keep unused frames", new Allowed.Switch(), "on", null),
    PADDING("Padding", Range.whole(0, 64), "2", Trait.PACKED),
    EXTRUDE("Extrusion", Range.whole(0, 64), "0", Trait.PACKED),
    MAX_SIZE("Largest side", Range.whole(1, ImageLimits.MAX_SIDE).orAuto(), Allowed.AUTO, Trait.PACKED),
    COLUMNS("Columns", Range.whole(1, ImageLimits.MAX_SIDE).orAuto(), Allowed.AUTO, Trait.COLUMNS),
    SCALE("Scale", Range.whole(1, 16), "1", null);

    private final String title;
    private final Allowed allowed;
    private final String usual;
    private final @Nullable Trait needs;

    ExportSetting(String title, Allowed allowed, String usual, @Nullable Trait needs) {
        this.title = title;
        this.allowed = allowed;
        this.usual = usual;
        this.needs = needs;
    }

    public String key() {
        return Choices.camelName(this);
    }

    public String title() {
        return title;
    }

    public Allowed allowed() {
        return allowed;
    }

    public boolean appliesTo(SheetWriter writer) {
        return this == SCALE ? !writer.has(Trait.PACKED) : needs == null || writer.has(needs);
    }

    /** Its value as it is stored, unchecked. */
    public String in(Map<String, String> stored) {
        return stored.getOrDefault(key(), usual);
    }

    /** A setting that means nothing to the format is as it starts. */
    String valueFor(SheetWriter writer, Map<String, String> stored) {
        return appliesTo(writer) ? allowed.require("The export setting " + key(), in(stored)) : usual;
    }
}
