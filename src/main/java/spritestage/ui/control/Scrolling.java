package spritestage.ui.control;

import javafx.scene.control.ScrollBar;

/** Drives the scroll bar of a surface that draws only what is visible. The bar's value is in pixels. */
public final class Scrolling {
    private Scrolling() {}

    public static void fit(ScrollBar bar, double content, double visible) {
        double hidden = Math.max(0, content - visible);
        bar.setMax(hidden);
        bar.setVisibleAmount(Math.max(hidden * visible / Math.max(1, content), hidden / 30));
        bar.setBlockIncrement(visible);
        bar.setUnitIncrement(40);
        bar.setVisible(hidden > 0);
        by(bar, 0);
    }

    public static void by(ScrollBar bar, double distance) {
        bar.setValue(Math.max(0, Math.min(bar.getMax(), bar.getValue() + distance)));
    }

    /** Scrolls as little as brings a stretch into view, or its start if it is too long. */
    public static void reveal(ScrollBar bar, double from, double to, double visible) {
        by(bar, Math.min(from - bar.getValue(), Math.max(0, to - visible - bar.getValue())));
    }
}
