package spritestage.style;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import java.util.stream.Collectors;
import spritestage.io.json.Json;

/** The training programs that a configuration is written for. The person installs one themselves. */
public enum Trainer {
    KOHYA("kohya.toml", "accelerate launch train_network.py --config_file {config}"),
    AI_TOOLKIT("ai-toolkit.yaml", "python run.py {config}"),
    DIFFUSERS(
            "metadata.jsonl",
            "accelerate launch train_text_to_image_lora.py --pretrained_model_name_or_path {model} --train_data_dir {data} --output_dir {output} --resolution {size} --max_train_steps {steps} --train_batch_size 1 --rank 16");

    private static final int RANK = 16;

    private final String configName;
    private final String usualCommand;

    Trainer(String configName, String usualCommand) {
        this.configName = configName;
        this.usualCommand = usualCommand;
    }

    /** How it is started from its own folder. */
    public String usualCommand() {
        return usualCommand;
    }

    String configName() {
        return configName;
    }

    /** Its configuration, by the names of the files that go in the training set's folder. */
    public Map<String, String> configuration(Training training, TrainingSet set) {
        return switch (this) {
            case KOHYA -> Map.of(configName, kohya(training), "kohya-dataset.toml", kohyaDataset(training));
            case AI_TOOLKIT -> Map.of(configName, aiToolkit(training));
            case DIFFUSERS ->
                Map.of(
                        configName,
                        set.examples().stream()
                                .map(example -> Json.object()
                                                .put("file_name", example.name() + ".png")
                                                .put("text", example.caption())
                                        + "\n")
                                .collect(Collectors.joining()));
        };
    }

    private static String kohya(Training training) {
        return """
                pretrained_model_name_or_path = %s
                dataset_config = %s
                output_dir = %s
                output_name = %s
                save_model_as = "safetensors"
                network_module = "networks.lora"
                network_dim = %5$s
                network_alpha = %5$s
                learning_rate = 1e-4
                max_train_steps = %6$s
                """.formatted(
                        quoted(training.model()),
                        quoted(training.set().resolve("kohya-dataset.toml")),
                        quoted(training.output()),
                        quoted(training.name()),
                        RANK,
                        training.steps());
    }

    private static String kohyaDataset(Training training) {
        return """
                [general]
                caption_extension = ".txt"
                keep_tokens = 1

                [[datasets]]
                resolution = %s
                batch_size = 1
                resize_interpolation = "nearest"

                [[datasets.subsets]]
                image_dir = %s
                class_tokens = %s
                """.formatted(training.side(), quoted(training.set()), quoted(training.trigger()));
    }

    private static String aiToolkit(Training training) {
        return """
                job: extension
                config:
                  name: %1$s
                  process:
                    - type: sd_trainer
                      training_folder: %2$s
                      device: "cuda:0"
                      trigger_word: %3$s
                      network: {type: lora, linear: %4$s, linear_alpha: %4$s}
                      save: {dtype: float16, save_every: %5$s}
                      datasets:
                        - {folder_path: %6$s, caption_ext: txt, resolution: [%7$s]}
                      train: {batch_size: 1, steps: %5$s, optimizer: adamw, lr: 0.0001, disable_sampling: true}
                      model: {name_or_path: %8$s}
                """.formatted(
                        quoted(training.name()),
                        quoted(training.output()),
                        quoted(training.trigger()),
                        RANK,
                        training.steps(),
                        quoted(training.set()),
                        training.side(),
                        quoted(training.model()));
    }

    /** A JSON string is one to TOML and to YAML too. */
    private static String quoted(Object text) {
        return TextNode.valueOf(text.toString()).toString();
    }
}
