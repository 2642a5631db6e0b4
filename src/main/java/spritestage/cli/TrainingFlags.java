package spritestage.cli;

import picocli.CommandLine.Option;
import spritestage.style.Training;

/** The options that go into a trainer's configuration. */
final class TrainingFlags {
    @Option(
            names = "--base-model",
            paramLabel = "M",
            order = 10,
            description = "The model to train on, as a path or a hub's name. Default: Stable Diffusion 1.5.")
    String model = Training.USUAL_MODEL;

    @Option(
            names = "--size",
            paramLabel = "N",
            order = 11,
            description = "The side of the pictures, from 32 to 2048. Default: 512.")
    int side = Training.USUAL_SIDE;

    @Option(
            names = "--steps",
            paramLabel = "N",
            order = 12,
            description = "How many steps to train for. Default: 1000.")
    int steps = Training.USUAL_STEPS;
}
