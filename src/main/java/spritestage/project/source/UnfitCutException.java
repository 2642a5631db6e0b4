package spritestage.project.source;

import static java.util.Objects.requireNonNull;

import spritestage.format.options.Gap;
import spritestage.format.options.Grid;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;

/** An image has come back with other cells than it was cut into. */
final class UnfitCutException extends UserException {
    private static final long serialVersionUID = 1;

    private final transient ImportOptions offer;

    UnfitCutException(Imported asCut, Imported better) {
        super(new Message(
                asCut.path() + ": " + describe(asCut, better)
                        + " Your edits are kept. Set the grid yourself, or use the new cut.",
                Remedy.RECUT));
        this.offer = better.options();
    }

    /** For two readings of a grid. */
    static String describe(Imported asCut, Imported better) {
        return "cells of " + cell(asCut) + " no longer fit the image, which seems to have cells of " + cell(better)
                + " now.";
    }

    ImportOptions offer() {
        return offer;
    }

    private static String cell(Imported imported) {
        Grid grid = requireNonNull(imported.grid());
        return Text.size(grid.cellWidth(), grid.cellHeight())
                + (!grid.margin().equals(Gap.NONE) ? " in a margin of " + grid.margin() : "")
                + (!grid.spacing().equals(Gap.NONE) ? ", " + grid.spacing() + " apart" : "");
    }
}
