package spritestage.ui.forge;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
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
    private static final String FAILED = "Nothing was exported";

    /** The picker asks about the file that is named, and not about a {@code stranger} where the image is to go. */
    private record Planned(Output output, Optional<Path> stranger, Optional<String> warning) {}

    void exportSet(TerrainFormat format) {
        export("Export the Tile Set", setup.name(), format.extension(), file -> {
            Output output = format.output(set, FileNames.stem(file), FileNames.parent(file), setup.inputs());
            return new Planned(
                    output,
                    TerrainFormat.strangerUnder(output),
                    format.outdates(set, FileNames.stem(file), FileNames.parent(file)));
        });
    }

    void exportTile(Material material) {
        export(
                "Export the Tile and Its Variants",
                material.name() + "-tile",
                "png",
                file -> new Planned(
                        Output.of(file, Png.encode(material.strip()), setup.inputs()),
                        Optional.empty(),
                        Optional.empty()));
    }

    void writeGround(Consumer<Path> then) {
        services.background()
                .write(
                        "Writing the map",
                        progress -> Forging.ground(setup.map().draw(set), setup.name(), services.folders()),
                        then,
                        services.failure("The map cannot be put on the stage"));
    }

    private void export(String title, String name, String extension, Function<Path, Planned> plan) {
        Path folder = Path.of(services.preferences().get(FOLDER).orElse(System.getProperty("user.home")));
        services.picker()
                .saveAs(title, folder.resolve(FileNames.safe(name) + "." + extension), extension)
                .ifPresent(file -> {
                    services.preferences()
                            .set(FOLDER, Optional.of(FileNames.folder(file).toString()));
                    services.background()
                            .run(
                                    "Exporting",
                                    progress -> plan.apply(file),
                                    planned -> planned.stranger.ifPresentOrElse(
                                            image -> services.modals()
                                                    .ask(
                                                            "Replace " + FileNames.name(image) + "?",
                                                            "The set's image has that name, and another picture of that name is there already.",
                                                            Modals.Option.CANCEL,
                                                            Modals.Option.risky("Replace", () -> write(planned))),
                                            () -> write(planned)),
                                    services.failure(FAILED));
                });
    }

    private void write(Planned planned) {
        Output output = planned.output;
        new GuardedWrites(services)
                .write(
                        output,
                        done -> {
                            services.status()
                                    .accept("Exported "
                                            + FileNames.quoteAll(output.files().keySet()) + " to " + output.folder()
                                            + ".");
                            planned.warning.ifPresent(
                                    warning -> services.modals().tell("Another set is out of date", warning));
                        },
                        services.failure(FAILED));
    }
}
