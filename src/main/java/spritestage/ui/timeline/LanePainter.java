package spritestage.ui.timeline;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.apache.commons.lang3.StringUtils;
import spritestage.app.selection.Selection;
import spritestage.message.Text;
import spritestage.scene.FlatView;
import spritestage.sheet.Frame;
import spritestage.sheet.Lane;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Theme;

/** Draws what lies under the steps: the marks, and a lane for each box and point. */
record LanePainter(EditorModel model, Track track, Theme theme, GraphicsContext graphics, double scroll, double width) {
    private static final double CHARACTER = 6.5;
    private static final int MOST_MARKED = 500;

    void paint(double height) {
        int first = track.positionAt(scroll);
        int last = track.positionAt(scroll + width);
        double top = track.marksTop(height);
        graphics.setFill(theme.cell().interpolate(theme.page(), 0.5));
        graphics.fillRect(0, top, width, height - top);
        graphics.setTextAlign(TextAlignment.LEFT);
        int[] marked = track.markedBetween(first, last).limit(MOST_MARKED).toArray();
        for (int position : marked) {
            track.flags(position).forEach(flag -> flag(flag, position, top + 3));
        }
        if (marked.length == 0) {
            graphics.setFill(theme.muted());
            graphics.fillText(
                    "Marks: double-click here, or press M, to mark a step for the game",
                    Track.INSET,
                    top + Track.MARK_LANE / 2);
        }
        List<Lane> lanes = track.lanes(height);
        for (int i = 0; i < lanes.size(); i++) {
            lane(
                    lanes.get(i),
                    new Lane.Run(first, last),
                    track.lanesTop(height) + i * track.laneHeight(height),
                    track.laneHeight(height) - 2);
        }
    }

    /** A span has a line from its flag to the end of its last step. */
    private void flag(Track.Flag flag, int position, double top) {
        Selection selection = model.selection();
        boolean selected =
                flag.mark().name().equals(selection.mark()) && flag.step().id().equals(selection.lead());
        double x = Math.rint(flag.x() - scroll);
        double height = Track.MARK_LANE - 9;
        graphics.setFill(selected ? theme.accent() : theme.mark());
        graphics.fillRoundRect(x, top, flag.width(), height, 6, 6);
        if (flag.mark().isSpan()) {
            double end = Math.rint(track.endOf(flag, position) - scroll);
            graphics.fillRect(x, top + height, end - x, 3);
            graphics.fillRect(end - 3, top + 4, 3, height - 4);
        }
        graphics.setFill(selected ? theme.page() : Color.BLACK);
        text(Text.oneLine(flag.mark().label()), x + 6, top + height / 2, flag.width() - 8);
    }

    /** A run is solid where its steps follow their frames, and paler where they have a shape of their own. */
    private void lane(Lane lane, Lane.Run visible, double top, double height) {
        Shape shape = lane.shape();
        Color colour = Theme.colour(FlatView.colourOf(shape));
        if (shape.equals(model.selection().shape())) {
            graphics.setFill(theme.selection());
            graphics.fillRect(0, top - 1, width, height + 2);
        }
        List<Lane.Run> runs = lane.runs().stream()
                .filter(run -> run.last() >= visible.first() && run.first() <= visible.last())
                .toList();
        for (Lane.Run run : runs) {
            double left = Math.max(-8, Math.rint(track.x(run.first()) - scroll));
            double right = Math.min(width + 8, Math.rint(track.x(run.last() + 1) - scroll) - 2);
            graphics.setFill(colour);
            graphics.fillRoundRect(left, top, Math.max(1, right - left), height, 5, 5);
            graphics.setFill(Color.gray(1, 0.4));
            for (int i = Math.max(run.first(), visible.first()); i <= Math.min(run.last(), visible.last()); i++) {
                if (track.steps().get(i).shapes().containsKey(shape)) {
                    graphics.fillRect(
                            Math.rint(track.x(i) - scroll), top, Math.rint(track.x(i + 1) - track.x(i)) - 2, height);
                }
            }
            if (height >= 11) {
                Frame frame = model.sheet().pose(track.steps().get(run.first())).frame();
                graphics.setFill(Color.BLACK);
                text(
                        shape.placedOn(frame).orElseThrow().data().label(shape),
                        Math.max(0, left) + 6,
                        top + height / 2,
                        right - Math.max(0, left) - 8);
            }
        }
        if (runs.isEmpty() && height >= 11) {
            graphics.setFill(theme.muted());
            text(ShapeData.NONE.label(shape), Track.INSET, top + height / 2, width);
        }
    }

    private void text(String text, double x, double y, double room) {
        int fits = (int) (room / CHARACTER);
        if (fits >= 2) {
            graphics.fillText(StringUtils.abbreviate(text, "…", fits), x, y, room);
        }
    }
}
