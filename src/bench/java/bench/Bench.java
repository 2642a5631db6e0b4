package bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import spritestage.io.json.Json;

/** Runs SpriteStage and each peer in turn, and prints the ratios. Start it with {@code bin/bench}. */
public final class Bench {
    private Bench() {}

    /** One comparison, whose inputs are made in a scratch folder. */
    interface Race {
        void run(Path scratch, Report report) throws Exception;
    }

    public static void main(String[] arguments) throws Exception {
        Map<String, Race> races = new LinkedHashMap<>();
        races.put("start", StartRace::run);
        races.put("crowd", CrowdRace::run);
        races.put("open", OpenRace::run);
        races.put("heap", HeapRace::run);
        races.put("pack", PackRace::run);
        races.put("command", CommandRace::run);
        races.put("edit", EditRace::run);
        races.put("workshop", WorkshopRace::run);
        races.put("pixelate", PixelateRace::run);
        races.put("terrain", TerrainRace::run);
        races.put("build", BuildRace::run);
        List<String> wanted = new ArrayList<>(List.of(arguments));
        Path scratch = Path.of(wanted.remove(0));
        boolean json = wanted.remove("--json");
        if (!races.keySet().containsAll(wanted)) {
            System.err.println("Usage: bin/bench [--json] [" + String.join("|", races.keySet()) + "]...");
            System.exit(2);
        }
        Report report = new Report(json ? System.err : System.out);
        // The peers' threads would otherwise keep a failed run alive.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace(System.err);
            System.exit(1);
        });
        for (String name : wanted.isEmpty() ? races.keySet() : wanted) {
            races.get(name).run(Files.createDirectories(scratch.resolve(name)), report);
        }
        if (json) {
            System.out.write(Json.pretty(report.ratios()));
            System.out.flush();
        }
        System.exit(0);
    }
}
