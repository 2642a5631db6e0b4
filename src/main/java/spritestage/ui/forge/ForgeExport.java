package spritestage.ui.forge;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.app.terrain.ForgeSetup;
import spritestage.app.terrain.Forging;
import spritestage.app.terrain.TerrainFormat;
import spritestage.io.files.FileNames;
import spritestage.pixels.Png;
import spritestage.setting.Setting;
import spritestage.terrain.Material;
import spritestage.terrain.TileSet;
import spritestage.ui.dialog.Modals;
import spritestage.ui.services.GuardedWrites;
import spritestage.ui.services.Services;

/** Writes what the forge has made: the set for an editor, one terrain's tiles, or the painted map for the stage. */
record ForgeExport(Services services, ForgeSetup setup, TileSet set) {
    private static final Setting<Optional<String>> FOLDER =
            Setting.ofText("terrainFolder", "The folder of terrain exports");

    void exportSet(TerrainFormat format) {
        choose(
                "Export the Tile Set",
                setup.name(),
                format.extension(),
                file -> format.output(set, FileNames.stem(file), FileNames.parent(file), setup.inputs()));
    }

    void exportTile(Material material) {
        choose(
                "Export the Tile and Its Variants",
                material.name() + "-tile",
                "png",
                file -> Output.of(file, Png.encode(material.strip()), setup.inputs()));
    }

    void writeGround(Consumer<Path> then) {
        services.background()
                .write(
                        "Writing the map",
                        progress -> Forging.ground(setup.map().draw(set), setup.name(), services.folders()),
                        then,
                        services.failure("The map cannot be put on the stage"));
    }

    private void choose(String title, String name, String extension, Function<Path, Output> output) {
        Path folder = Path.of(services.preferences().get(FOLDER).orElse(System.getProperty("user.home")));
        services.picker()
                .saveAs(title, folder.resolve(FileNames.safe(name) + "." + extension), extension)
                .ifPresent(file -> {
                    services.preferences()
                            .set(FOLDER, Optional.of(FileNames.folder(file).toString()));
                    GuardedWrites writes = new GuardedWrites(services);
                    GuardedWriter writer = writes.writer();
                    services.background()
                            .run(
                                    "Exporting",
                                    progress -> {
                                        Output made = output.apply(file);
                                        // The picker asked about the file that was named, and not about the image
                                        // beside it.
                                        return Map.entry(
                                                made,
                                                Files.exists(file)
                                                        ? List.<Path>of()
                                                        : writer.plan(made).replaced());
                                    },
                                    planned -> {
                                        Runnable write = () -> writes.write(
                                                planned.getKey(),
                                                plan -> services.status()
                                                        .accept("Exported "
                                                                + FileNames.quoteAll(planned.getKey()
                                                                        .files()
                                                                        .keySet()) + " to " + FileNames.folder(file)
                                                                + "."),
                                                services.failure("Nothing was exported"));
                                        if (planned.getValue().isEmpty()) {
                                            write.run();
                                        } else {
                                            services.modals()
                                                    .ask(
                                                            "Replace " + FileNames.quoteAll(planned.getValue()) + "?",
                                                            "The set's image has that name, and a file of that name is there already.",
                                                            Modals.Option.CANCEL,
                                                            Modals.Option.risky("Replace", write));
                                        }
                                    },
                                    services.failure("Nothing was exported"));
                });
    }
}
