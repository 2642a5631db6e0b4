package installer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Gathers the terms of the libraries that an installer ships. Each library gets a folder with the notices in its jar or,
 * where it has none, the one that heads its source. The standard texts that those refer to come from SPDX's list.
 */
public final class Licences {
    private static final Pattern NOTICE =
            Pattern.compile("(?i)(META-INF/(resources/webjars/[^/]+/[^/]+/)?)?[^/]*(LICEN[CS]E|NOTICE|AL2\\.0)[^/]*");
    private static final Pattern HEADER =
            Pattern.compile("\\s*(?:package [\\w.]+;\\s*)?(/\\*(?s:.*?)\\*/|(?://.*\\R)+)");
    private static final List<String> STANDARD =
            List.of("Apache-2.0", "BSD-3-Clause", "Classpath-exception-2.0", "GPL-2.0-only", "MIT", "MPL-2.0");

    private Licences() {}

    /** Takes the folder of jars, the folder of their sources, SPDX's jar, and the folder to fill. */
    public static void main(String[] arguments) throws IOException {
        Path out = Path.of(arguments[3]);
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(Path.of(arguments[0]), "*.jar")) {
            for (Path jar : jars) {
                String name = jar.getFileName().toString().replaceFirst("\\.jar$", "");
                Path sources = Path.of(arguments[1], name + "-sources.jar");
                if (!copyNotices(jar, out.resolve(name)) && Files.exists(sources)) {
                    copyHeader(sources, out.resolve(name));
                }
            }
        }
        copyStandardTexts(Path.of(arguments[2]), out.resolve("texts"));
    }

    private static boolean copyNotices(Path jar, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            List<? extends ZipEntry> notices = zip.stream()
                    .filter(entry -> NOTICE.matcher(entry.getName()).matches())
                    .toList();
            for (ZipEntry notice : notices) {
                write(
                        folder.resolve(notice.getName().replaceFirst(".*/", "")),
                        zip.getInputStream(notice).readAllBytes());
            }
            return !notices.isEmpty();
        }
    }

    private static void copyHeader(Path sources, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(sources.toFile())) {
            for (ZipEntry source : zip.stream()
                    .filter(entry -> entry.getName().endsWith(".java"))
                    .toList()) {
                Matcher header =
                        HEADER.matcher(new String(zip.getInputStream(source).readAllBytes(), UTF_8));
                if (header.lookingAt() && header.group(1).matches("(?s).*(Copyright|SPDX).*")) {
                    write(folder.resolve("NOTICE"), (header.group(1) + "\n").getBytes(UTF_8));
                    return;
                }
            }
        }
    }

    private static void copyStandardTexts(Path spdx, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(spdx.toFile())) {
            for (String id : STANDARD) {
                JsonNode terms = new JsonMapper()
                        .readTree(zip.getInputStream(
                                requireNonNull(zip.getEntry("resources/stdlicenses/" + id + ".json"), id)));
                JsonNode text = terms.required(id.contains("exception") ? "licenseExceptionText" : "licenseText");
                write(folder.resolve(id + ".txt"), text.asText().getBytes(UTF_8));
            }
        }
    }

    private static void write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, content);
    }
}
