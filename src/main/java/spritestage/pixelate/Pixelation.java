package spritestage.pixelate;

import java.util.List;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;

/** A picture turned into pixel art, with what was guessed on the way. */
public record Pixelation(Pixels art, Findings findings, List<Message> warnings) {
    public static Pixelation of(Pixels picture, Recipe recipe, Progress progress) {
        progress.report("Finding the picture's pixels");
        Integer key = recipe.backdrop().automatic() ? (Integer) picture.at(0, 0) : recipe.backdrop().colour();
        Pixels keyed = key == null ? picture : picture.keyed(key);
        Pixels subject = keyed.crop(keyed.visibleBounds(keyed.bounds()));
        if (subject.bounds().isEmpty()) {
            throw new UserException("The picture is all backdrop. Keep the backdrop, or choose another picture.");
        }
        int longest = Math.max(subject.width(), subject.height());
        Integer cell = recipe.cell();
        Double given = recipe.pixelSize();
        double size = Math.max(given == null ? longest / 64.0 : given, Math.max(1, cell == null ? 1 : (double) longest / cell));
        Pixels art = Shrinking.to(subject, (int) Math.max(1, Math.round(subject.width() / size)), (int) Math.max(1, Math.round(subject.height() / size)));
        Pixels fitted = cell == null ? art : art.crop(new spritestage.pixels.Rect((art.width() - cell) / 2, art.height() - cell, cell, cell));
        boolean flat = key != null && key != 0;
        return new Pixelation(fitted, new Findings(flat ? Findings.BackdropKind.FLAT : Findings.BackdropKind.NONE, flat ? key : null, 0, size, false, 16), List.of());
    }
}
