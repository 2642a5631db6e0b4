package spritestage.mcp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import spritestage.io.files.Confinement;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.message.UserException;

/** Serves the tools over MCP, one call at a time, within one folder. */
public final class AssistantServer {
    /** Time for the last answer to go out, once the input has ended. */
    private static final Duration LAST_WORDS = Duration.ofMillis(300);

    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final McpJsonMapper JSON = new JacksonMcpJsonMapper(MAPPER);

    private AssistantServer() {}

    /** Returns when the input ends. */
    public static void serve(
            Path folder,
            UserFolders folders,
            String version,
            InputStream in,
            OutputStream out,
            Consumer<String> complaints) {
        Path root = FileNames.target(folder);
        if (!Files.isDirectory(root)) {
            throw UserException.in(folder, "is not a folder. Name the folder of your game or its art.");
        }
        List<Tool> tools = new Tools(root, folders).all();
        Requests requests = new Requests(in, JSON, complaints);
        // Baking a character uses the cache, and a cast may have the library's sheets.
        Confinement.during(List.of(root, folders.bakes(), folders.unsavedArt().resolve("library")), () -> {
            McpSyncServer server = McpServer.sync(new StdioServerTransportProvider(JSON, requests, out))
                    .serverInfo("spritestage", version)
                    .instructions("Edits sprite sheets. Every path is from " + root
                            + ", and nothing outside it can be read or written.")
                    .jsonMapper(JSON)
                    .jsonSchemaValidator((schema, content) -> JsonSchemaValidator.ValidationResponse.asValid(null))
                    .validateToolInputs(false)
                    .immediateExecution(true)
                    .capabilities(
                            McpSchema.ServerCapabilities.builder().tools(false).build())
                    .tools(tools.stream().map(AssistantServer::specification).toList())
                    .build();
            requests.awaitEnd();
            Progress.pause(LAST_WORDS);
            server.closeGracefully();
        });
    }

    private static McpServerFeatures.SyncToolSpecification specification(Tool tool) {
        return new McpServerFeatures.SyncToolSpecification(
                McpSchema.Tool.builder(tool.name(), JSON, tool.schema().toString())
                        .description(tool.description())
                        .annotations(McpSchema.ToolAnnotations.builder()
                                .readOnlyHint(tool.readOnly())
                                .openWorldHint(false)
                                .build())
                        .build(),
                (exchange, request) ->
                        call(tool, MAPPER.valueToTree(requireNonNullElse(request.arguments(), Map.of()))));
    }

    private static McpSchema.CallToolResult call(Tool tool, JsonNode arguments) {
        McpSchema.CallToolResult.Builder result = McpSchema.CallToolResult.builder();
        try {
            Tool.Answer answer = tool.call(arguments);
            result.addTextContent(String.join("\n", answer.lines()));
            answer.png()
                    .ifPresent(png -> result.addContent(
                            McpSchema.ImageContent.builder(Base64.getEncoder().encodeToString(png), "image/png")
                                    .build()));
            return result.build();
        } catch (RuntimeException | OutOfMemoryError e) {
            return result.isError(true)
                    .addTextContent(UserException.explaining(e).getMessage())
                    .build();
        }
    }
}
