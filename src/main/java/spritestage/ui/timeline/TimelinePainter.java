package spritestage.ui.timeline;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import spritestage.app.selection.Selection;
import spritestage.message.Text;
import spritestage.pixels.Rect;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.ui.model.Editing;
import spritestage.ui.paint.Theme;
import spritestage.ui.paint.Thumbnails;

/** Draws the visible part of the timeline: the ruler, the steps and the marks. */
record TimelinePainter(Editing editing, Track track) {
    private static final double LABEL_HEIGHT = 16;
    private static final Font SMALL = Font.font(11);

    void paint(GraphicsContext graphics, double scroll, double width, double height) {
        Theme theme = editing.services().theme();
        graphics.setFont(SMALL);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setLineWidth(1);
        if (track.steps().isEmpty()) {
            return;
        }
        ruler(graphics, theme, scroll, width);
        graphics.setFill(theme.cell().interpolate(theme.page(), 0.5));
        graphics.fillRect(0, height - Track.MARK_LANE, width, Track.MARK_LANE);
        int first = track.positionAt(scroll);
        int last = track.positionAt(scroll + width);
        Sheet sheet = editing.model().sheet();
        // The thumbnails share one frame of reference, so that a bob or a jitter shows along the row.
        Rect art = IntStream.rangeClosed(first, Math.min(last, first + 200))
                .mapToObj(i -> sheet.pose(track.steps().get(i)).visibleBounds(1))
                .reduce(Rect.EMPTY, Rect::union);
        boolean anyMark = false;
        for (int position = first;
                position <= last;
                position = Math.max(position + 1, track.positionAt(track.x(position) + 1))) {
            int left = (int) Math.round(track.x(position) - scroll);
            int right = (int) Math.round(track.x(position + 1) - scroll);
            step(
                    graphics,
                    theme,
                    position,
                    new Rect(left, (int) Track.RULER + 2, Math.max(1, right - left - 2), (int)
                            (height - Track.RULER - Track.MARK_LANE - 5)),
                    art,
                    (int) width);
            for (Track.Flag flag : track.flags(position)) {
                flag(graphics, theme, flag, scroll, height - Track.MARK_LANE + 4);
                anyMark = true;
            }
        }
        if (!anyMark) {
            graphics.setFill(theme.muted());
            graphics.setTextAlign(TextAlignment.LEFT);
            graphics.fillText(
                    "Marks: double-click here, or press M, to mark a step for the game",
                    Track.INSET,
                    height - Track.MARK_LANE / 2);
        }
    }

    private void ruler(GraphicsContext graphics, Theme theme, double scroll, double width) {
        // The ruler counts time as it is played, with the clip's speed applied.
        double pixelsPerMs =
                track.pixelsPerMs() * editing.player().playback().clip().speed();
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, 70 / pixelsPerMs))));
        double tick = DoubleStream.of(1, 2, 5, 10)
                .map(factor -> factor * power)
                .filter(ms -> ms * pixelsPerMs >= 70)
                .findFirst()
                .orElse(10 * power);
        graphics.setTextAlign(TextAlignment.LEFT);
        for (long i = (long) (scroll / pixelsPerMs / tick);
                Track.INSET + i * tick * pixelsPerMs < scroll + width;
                i++) {
            double x = Math.round(Track.INSET + i * tick * pixelsPerMs - scroll);
            graphics.setFill(theme.line());
            graphics.fillRect(x, 6, 1, Track.RULER - 6);
            graphics.setFill(theme.muted());
            graphics.fillText(
                    i * tick >= 1000 ? Text.number(i * tick / 1000) + " s" : Text.number(i * tick) + " ms",
                    x + 5,
                    Track.RULER / 2);
        }
    }

    private void step(GraphicsContext graphics, Theme theme, int position, Rect whole, Rect art, int width) {
        // A step that is longer than the view keeps its picture and its time in sight.
        Rect box = whole.width() > width / 2
                ? whole.intersection(new Rect(-2, whole.y(), width + 4, whole.height()))
                : whole;
        Step step = track.steps().get(position);
        Selection selection = editing.model().selection();
        boolean selected = selection.steps().contains(step.id());
        graphics.setFill(selected ? theme.selection() : theme.cell());
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        graphics.setStroke(selected && selection.frames().isEmpty() ? theme.accent() : theme.line());
        graphics.strokeRect(box.x() + 0.5, box.y() + 0.5, box.width() - 1, box.height() - 1);
        double room = box.height() - LABEL_HEIGHT - 6;
        if (box.width() >= 12 && room >= 8) {
            Pose pose = editing.model().sheet().pose(step);
            Rect bounds = art.union(pose.visibleBounds(1));
            double zoom =
                    Thumbnails.zoomToFit(bounds.width(), bounds.height(), step.ms() * track.pixelsPerMs() - 6, room);
            editing.thumbnails()
                    .draw(
                            graphics,
                            pose,
                            box.x() + (box.width() - bounds.width() * zoom) / 2 - bounds.x() * zoom,
                            box.y() + 4 + (room - bounds.height() * zoom) / 2 - bounds.y() * zoom,
                            zoom);
        }
        String time = step.ms() + (box.width() >= 58 ? " ms" : "") + (step.mirror() && box.width() >= 74 ? " ↔" : "");
        if (box.width() >= 7 * time.length()) {
            graphics.setFill(selected ? theme.text() : theme.muted());
            graphics.setTextAlign(TextAlignment.CENTER);
            graphics.fillText(time, box.x() + box.width() / 2.0, box.bottom() - LABEL_HEIGHT / 2 - 1);
        }
    }

    private void flag(GraphicsContext graphics, Theme theme, Track.Flag flag, double scroll, double top) {
        Selection selection = editing.model().selection();
        boolean selected =
                flag.mark().equals(selection.mark()) && flag.step().id().equals(selection.lead());
        double x = Math.round(flag.x() - scroll);
        double height = Track.MARK_LANE - 8;
        graphics.setFill(selected ? theme.accent() : theme.mark());
        graphics.fillRoundRect(x, top, flag.width(), height, 6, 6);
        int fits = (int) ((flag.width() - 8) / 6.5);
        if (fits >= 2) {
            graphics.setFill(selected ? theme.page() : Color.BLACK);
            graphics.setTextAlign(TextAlignment.CENTER);
            graphics.fillText(
                    flag.mark().length() <= fits ? flag.mark() : flag.mark().substring(0, fits - 1) + "…",
                    x + flag.width() / 2,
                    top + height / 2,
                    flag.width() - 4);
        }
    }
}
