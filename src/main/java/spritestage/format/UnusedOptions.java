package spritestage.format;

import java.util.Map;
import spritestage.format.options.GridOptions;
import spritestage.format.read.SheetBuilder;
import spritestage.message.Text;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Step;

/** Warns of the import options that a sheet had no use for, and drops them, so that a project does not keep them. */
final class UnusedOptions {
    private UnusedOptions() {}

    static void drop(SheetBuilder sheet, boolean usedGrid) {
        if (!usedGrid) {
            sheet.warn(
                    "It has frames of its own, so the options that cut an image into a grid were not used. Give them with the image alone, or leave them out.");
            sheet.settle(sheet.options().withGrid(GridOptions.DEFAULT));
        }
        if (!sheet.options().layers().isEmpty() && sheet.layers().isEmpty()) {
            sheet.warn("It has no layers, so "
                    + Text.quoteAll(sheet.options().layers().keySet()) + " could not be shown or hidden.");
            sheet.settle(sheet.options().withLayers(Map.of()));
        }
        if (sheet.options().durationMs() != Step.DEFAULT_MS && sheet.isAllTimed()) {
            sheet.warn("Its frames have times of their own, so the duration of "
                    + sheet.options().durationMs() + " ms was not used.");
            sheet.settle(sheet.options().withDuration(Step.DEFAULT_MS));
        }
        if (sheet.options().groupByName()
                && sheet.frameNames().stream().map(NumberedName::of).noneMatch(NumberedName::isNumbered)) {
            sheet.warn("No frame's name ends in a number, so there is nothing to group by name.");
            sheet.settle(sheet.options().withGroupByName(false));
        }
    }
}
