package spritestage.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import spritestage.generate.service.Provider;
import spritestage.generate.service.Server;

/** The options that name an image service. */
final class ServerFlags {
    @Spec(Spec.Target.MIXEE)
    private Model.CommandSpec spec;

    @Option(names = "--provider", paramLabel = "P", order = 1, description = "gemini, openrouter, openai or local.")
    private @Nullable Provider provider;

    @Option(
            names = "--endpoint",
            paramLabel = "URL",
            order = 20,
            description = "Another server in the service's place: https, or http on this computer.")
    private String endpoint = "";

    Server server(String model) {
        if (provider == null) {
            throw new ParameterException(spec.commandLine(), "Missing required option: '--provider=P'");
        }
        return Server.of(provider, endpoint, model);
    }
}
