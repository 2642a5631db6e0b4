package spritestage.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.format.options.Grid;
import spritestage.format.options.ImportOptions;
import spritestage.format.options.MapUse;
import spritestage.format.read.EngineData;
import spritestage.format.read.Imported;
import spritestage.format.skin.SkinReader;
import spritestage.message.Remedy;
import spritestage.program.ProgramKind;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;

/**
 * A file of art that a document draws on.
 *
 * @param frames the frames as the last import gave them, under the document's ids
 * @param clips the clips as the last import gave them. Whatever differs from these two is the person's edit
 */
public record Source(Path path, ImportOptions options, List<Frame> frames, List<Clip> clips, Reading reading) {
    public Source {
        frames = List.copyOf(frames);
        clips = List.copyOf(clips);
    }

    /**
     * How the latest attempt to read a source went. A project does not store this.
     *
     * @param columns how many frames make a row, when the art lays them out as a full grid; otherwise 0
     * @param clashes where the source and the person had both changed something
     * @param files every file that the attempt reached
     * @param missingImage the name by which the source knows an image that was not found
     * @param offer options that suit the art better than the source's own
     */
    public record Reading(
            String format,
            @Nullable Grid grid,
            int columns,
            List<Problem> problems,
            List<Problem> clashes,
            List<Path> files,
            Map<String, Boolean> layers,
            EngineData engineData,
            @Nullable String missingImage,
            @Nullable ImportOptions offer) {
        public static Reading notYet(Path path) {
            return notYet(path, "");
        }

        public static Reading notYet(Path path, String format) {
            return new Reading(
                    format, null, 0, List.of(), List.of(), List.of(path), Map.of(), EngineData.NONE, null, null);
        }

        /** The same source, after an attempt that gave no art. */
        public Reading failing(
                List<Problem> errors, @Nullable String newMissingImage, @Nullable ImportOptions newOffer) {
            return new Reading(
                    format, grid, columns, errors, List.of(), files, layers, engineData, newMissingImage, newOffer);
        }

        public Reading withFiles(List<Path> newFiles) {
            return new Reading(
                    format, grid, columns, problems, clashes, newFiles, layers, engineData, missingImage, offer);
        }

        public boolean failed() {
            return problems.stream().anyMatch(Problem::isError);
        }
    }

    /** Whether a program makes its art, in which case a project keeps its last pixels. */
    public boolean isProgram() {
        return ProgramKind.isFormat(reading.format);
    }

    /** Whether it matters how its maps are read. */
    public boolean mayHaveMaps() {
        return options.maps() != MapUse.GREEN_UP
                || hasDrawnMaps()
                || reading.problems.stream().anyMatch(problem -> problem.remedy() == Remedy.SET_MAP_USE);
    }

    /** A baked character's normals are not drawn. */
    public boolean hasDrawnMaps() {
        return !reading.format.equals(SkinReader.NAME)
                && frames.stream().anyMatch(frame -> !frame.art().maps().isEmpty());
    }

    /** A source that has given nothing so far. */
    public static Source unread(Path path, ImportOptions options) {
        return new Source(path, options, List.of(), List.of(), Reading.notYet(path));
    }

    /** The same source, after some of its files have been copied elsewhere. */
    public Source moved(Map<Path, Path> moves) {
        UnaryOperator<Path> move = file -> moves.getOrDefault(file, file);
        return new Source(
                move.apply(path),
                options,
                frames,
                clips,
                reading.withFiles(reading.files.stream().map(move).toList()));
    }

    /** What it last gave, so that this can be merged into another version of the document. */
    public Imported asImported(int columns) {
        Sheet sheet = new Sheet(
                Frames.of(frames), clips, SheetPivot.BOTTOM_CENTRE, columns > 0 ? columns : reading.columns, 0);
        return new Imported(
                path,
                reading.format,
                sheet,
                options,
                reading.grid,
                reading.problems,
                reading.files,
                reading.layers,
                reading.engineData);
    }

    public Source withReading(Reading newReading) {
        return new Source(path, options, frames, clips, newReading);
    }
}
