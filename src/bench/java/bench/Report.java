package bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintStream;
import java.util.Locale;
import spritestage.io.json.Json;

/** Prints each comparison as it ends, and keeps the ratios that have a name. */
final class Report {
    private final PrintStream out;
    private final ObjectNode ratios = Json.object();

    Report(PrintStream out) {
        this.out = out;
    }

    /** Numbers mean nothing unless both sides did the same work. */
    static void require(boolean same, String work) {
        if (!same) {
            throw new IllegalStateException("The two sides did not do the same work: " + work);
        }
    }

    ObjectNode ratios() {
        return ratios;
    }

    void say(String line) {
        out.println("  " + line);
    }

    double compare(String what, Times.Pair times) {
        double ratio = times.ours().median() / times.theirs().median();
        say(String.format(Locale.ROOT, "%-36s %-26s against %-26s %.3f", what, times.ours(), times.theirs(), ratio));
        return ratio;
    }

    /** For a ratio that has no target. */
    void record(String name, double ratio) {
        ratios.put(name, Math.round(ratio * 10_000) / 10_000.0);
    }

    void judge(String name, double ratio, double atMost) {
        record(name, ratio);
        out.printf(
                Locale.ROOT,
                "%s: %.3f, %s the target of %s%n%n",
                name,
                ratio,
                ratio <= atMost ? "within" : "OVER",
                atMost);
    }
}
