package spritestage.ui.paint;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import javafx.application.Application;
import javafx.scene.paint.Color;
import spritestage.pixels.Argb;

/** Light or dark: AtlantaFX's stylesheet for controls, and the matching colours for what is drawn on a canvas. */
public enum Theme {
    DARK(0x0d1117, 0x2a313c, 0x444c58, 0xc9d1d9, 0x8b949e, 0x58a6ff, 0xe3b341),
    LIGHT(0xffffff, 0xeef1f4, 0xc6cdd5, 0x24292f, 0x57606a, 0x0969da, 0xf2c14e);

    private final int page;
    private final int cell;
    private final int line;
    private final int text;
    private final int muted;
    private final int accent;
    private final int mark;

    Theme(int page, int cell, int line, int text, int muted, int accent, int mark) {
        this.page = page;
        this.cell = cell;
        this.line = line;
        this.text = text;
        this.muted = muted;
        this.accent = accent;
        this.mark = mark;
    }

    public static Color colour(int rgb) {
        return Color.rgb(Argb.red(rgb), Argb.green(rgb), Argb.blue(rgb));
    }

    public static int rgb(Color colour) {
        return Argb.of(0xff, (int) Math.round(colour.getRed() * 0xff), (int) Math.round(colour.getGreen() * 0xff), (int)
                Math.round(colour.getBlue() * 0xff));
    }

    public void apply() {
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
    }

    public Color page() {
        return colour(page);
    }

    public Color cell() {
        return colour(cell);
    }

    public Color line() {
        return colour(line);
    }

    public Color text() {
        return colour(text);
    }

    public Color muted() {
        return colour(muted);
    }

    public Color accent() {
        return colour(accent);
    }

    public Color selection() {
        return cell().interpolate(accent(), 0.25);
    }

    public Color mark() {
        return colour(mark);
    }
}
