package spritestage.ui.timeline;

import java.util.stream.DoubleStream;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import spritestage.app.selection.Selection;
import spritestage.pixels.Rect;
import spritestage.sheet.Clip;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.Time;
import spritestage.ui.model.Editing;
import spritestage.ui.paint.Theme;
import spritestage.ui.paint.Thumbnails;

/** Draws the visible part of the timeline: the ruler and the steps, and under them the lanes. */
record TimelinePainter(Editing editing, Track track) {
    private static final double LABEL_HEIGHT = 16;
    private static final int MOST_MEASURED = 200;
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
        int first = track.positionAt(scroll);
        int last = track.positionAt(scroll + width);
        Sheet sheet = editing.model().sheet();
        int count = Math.min(MOST_MEASURED, track.steps().size());
        // The thumbnails share one scale and one frame of reference, so that a bob or a jitter shows along the row.
        Rect art = track.steps().stream()
                .limit(count)
                .map(step -> sheet.pose(step).visibleBounds(1))
                .reduce(Rect.EMPTY, Rect::union);
        double[] times = track.steps().stream()
                .limit(count)
                .mapToDouble(Step::exactMs)
                .sorted()
                .toArray();
        // The scale fits the shortest step, unless that is so short that all the others would be specks.
        double usualMs = Math.max(times[0], times[(count - 1) / 2] / 2);
        int tall = (int) (track.marksTop(height) - Track.RULER - 5);
        double zoom = Thumbnails.zoomToFit(
                art.width(), art.height(), usualMs * track.pixelsPerMs() - 6, tall - LABEL_HEIGHT - 6);
        for (int position = first;
                position <= last;
                position = Math.max(position + 1, track.positionAt(track.x(position) + 1))) {
            int left = (int) Math.round(track.x(position) - scroll);
            int right = (int) Math.round(track.x(position + 1) - scroll);
            Rect whole = new Rect(left, (int) Track.RULER + 2, Math.max(1, right - left - 2), tall);
            // A step that is longer than the view keeps its picture and its time in sight.
            step(
                    graphics,
                    theme,
                    position,
                    whole.width() > width / 2
                            ? whole.intersection(new Rect(-2, whole.y(), (int) width + 4, tall))
                            : whole,
                    art,
                    zoom);
        }
        loopStart(graphics, theme, scroll);
        new LanePainter(editing.model(), track, theme, graphics, scroll, width).paint(height);
    }

    /** The marker that is dragged to make an intro, with a bar over the steps before it. */
    private void loopStart(GraphicsContext graphics, Theme theme, double scroll) {
        Clip clip = editing.player().playback().clip();
        if (clip.loop() == LoopMode.ONCE || clip.steps().size() < 2) {
            return;
        }
        double x = Math.round(track.x(clip.loopFrom()) - scroll);
        graphics.setFill(clip.loopFrom() > 0 ? theme.mark() : theme.muted());
        graphics.fillRect(Track.INSET - scroll, Track.RULER - 3, x - Track.INSET + scroll, 3);
        graphics.fillPolygon(
                new double[] {x - 7, x + 7, x}, new double[] {Track.RULER - 8, Track.RULER - 8, Track.RULER + 3}, 3);
    }

    private void ruler(GraphicsContext graphics, Theme theme, double scroll, double width) {
        // The ruler counts time as it is played, with the clip's speed applied.
        Time.Unit unit = editing.model().modes().timeUnit.get();
        double msPerUnit = new Time(1, unit).inMs(editing.model().sheet().tickRate());
        double pixelsPerUnit = msPerUnit
                * track.pixelsPerMs()
                * editing.player().playback().clip().speed();
        double least = unit == Time.Unit.MS ? 70 : 40;
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, least / pixelsPerUnit))));
        double gap = DoubleStream.of(1, 2, 5, 10)
                .map(factor -> factor * power)
                .filter(units -> units * pixelsPerUnit >= least)
                .findFirst()
                .orElse(10 * power);
        graphics.setTextAlign(TextAlignment.LEFT);
        for (long i = (long) (scroll / pixelsPerUnit / gap);
                Track.INSET + i * gap * pixelsPerUnit < scroll + width;
                i++) {
            double x = Math.round(Track.INSET + i * gap * pixelsPerUnit - scroll);
            graphics.setFill(theme.line());
            graphics.fillRect(x, 4, 1, Track.RULER - 4);
            graphics.setFill(theme.muted());
            graphics.fillText(editing.model().format(i * gap * msPerUnit), x + 5, Track.RULER / 2 - 3);
        }
    }

    private void step(GraphicsContext graphics, Theme theme, int position, Rect box, Rect art, double zoom) {
        Step step = track.steps().get(position);
        Selection selection = editing.model().selection();
        boolean selected = selection.steps().contains(step.id());
        graphics.setFill(selected ? theme.selection() : theme.cell());
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        graphics.setStroke(selected && selection.frames().isEmpty() ? theme.accent() : theme.line());
        graphics.strokeRect(box.x() + 0.5, box.y() + 0.5, box.width() - 1, box.height() - 1);
        double room = box.height() - LABEL_HEIGHT - 6;
        if (box.width() >= 12 && room >= 8) {
            graphics.save();
            graphics.beginPath();
            graphics.rect(box.x(), box.y(), box.width(), box.height());
            graphics.clip();
            editing.thumbnails()
                    .draw(
                            graphics,
                            editing.model().sheet().pose(step),
                            box.x() + (box.width() - art.width() * zoom) / 2 - art.x() * zoom,
                            box.y() + 4 + (room - art.height() * zoom) / 2 - art.y() * zoom,
                            zoom);
            graphics.restore();
        }
        String played = editing.model()
                .format(step.exactMs() / editing.player().playback().clip().speed());
        String time = (box.width() >= 58 ? played : played.replace(" ms", ""))
                + (step.mirror() && box.width() >= 74 ? " ↔" : "");
        if (box.width() >= 7 * time.length()) {
            graphics.setFill(selected ? theme.text() : theme.muted());
            graphics.setTextAlign(TextAlignment.CENTER);
            graphics.fillText(time, box.x() + box.width() / 2.0, box.bottom() - LABEL_HEIGHT / 2 - 1);
        }
    }
}
