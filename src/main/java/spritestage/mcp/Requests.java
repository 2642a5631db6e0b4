package spritestage.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import spritestage.message.Text;

/** The lines of the server's input that are messages. The SDK would stop reading at any other, and it does not tell when its input ends. */
final class Requests extends InputStream {
    private static final int MOST_MEGABYTES = 8;

    private final InputStream in;
    private final McpJsonMapper json;
    private final Consumer<String> complaints;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private InputStream line = InputStream.nullInputStream();

    Requests(InputStream in, McpJsonMapper json, Consumer<String> complaints) {
        this.in = in;
        this.json = json;
        this.complaints = complaints;
    }

    void awaitEnd() {
        ended.join();
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? line.read() : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return hasMore() ? line.read(buffer, offset, length) : -1;
    }

    private boolean hasMore() throws IOException {
        try {
            while (line.available() == 0 && !ended.isDone()) {
                readLine();
            }
            return line.available() > 0;
        } catch (IOException e) {
            ended.complete(true);
            throw e;
        }
    }

    private void readLine() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int next = in.read();
        if (next < 0) {
            ended.complete(true);
        }
        for (; next >= 0 && next != '\n'; next = in.read()) {
            if (bytes.size() < MOST_MEGABYTES << 20) {
                bytes.write(next);
            }
        }
        String text = bytes.toString(UTF_8).strip();
        try {
            if (!text.isEmpty()) {
                McpSchema.JSONRPCMessage unused = McpSchema.deserializeJsonRpcMessage(json, text);
                line = new ByteArrayInputStream((text + "\n").getBytes(UTF_8));
            }
        } catch (IOException | RuntimeException e) {
            complaints.accept("A line that is not a JSON-RPC message of at most " + MOST_MEGABYTES
                    + " MB was passed over: " + Text.quote(text));
        }
    }
}
