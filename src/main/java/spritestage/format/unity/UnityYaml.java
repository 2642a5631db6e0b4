package spritestage.format.unity;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pieces of YAML that all of Unity's files share. */
final class UnityYaml {
    /** The start of a file of objects. */
    static final String HEADER = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

    private UnityYaml() {}

    /** The start of one object. */
    static String object(int classId, String className, long fileId) {
        return "--- !u!" + classId + " &" + fileId + "\n" + className + ":\n";
    }

    /** The fields that every object has. A hidden one is a part of another, and is not listed in the Project window. */
    static String named(String name, boolean hidden) {
        return """
                  m_ObjectHideFlags: %s
                  m_CorrespondingSourceObject: {fileID: 0}
                  m_PrefabInstance: {fileID: 0}
                  m_PrefabAsset: {fileID: 0}
                  m_Name: %s
                """.formatted(hidden ? 1 : 0, quoted(name));
    }

    /** A {@code .meta} file. The importer's settings are whole lines. */
    static String meta(String guid, String importer, String settings) {
        return """
                fileFormatVersion: 2
                guid: %s
                %s:
                  externalObjects: {}
                %s  userData:\s
                  assetBundleName:\s
                  assetBundleVariant:\s
                """.formatted(guid, importer, settings);
    }

    /** The {@code .meta} file of a file of objects. */
    static String nativeMeta(String guid, long mainFileId) {
        return meta(guid, "NativeFormatImporter", "  mainObjectFileID: " + mainFileId + "\n");
    }

    /** What follows a list's key and colon. Each item is whole lines. */
    static String list(Stream<String> items) {
        String lines = items.collect(Collectors.joining());
        return lines.isEmpty() ? " []" : "\n" + lines.substring(0, lines.length() - 1);
    }

    /** In plain ASCII, as Unity writes text. */
    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(point -> {
            if (point > 0xffff) {
                quoted.append("\\U").append(HexFormat.of().toHexDigits(point));
            } else if (point < ' ' || point > '~') {
                quoted.append("\\u").append(HexFormat.of().toHexDigits((char) point));
            } else {
                quoted.append(point == '"' || point == '\\' ? "\\" : "").append((char) point);
            }
        });
        return quoted.append('"').toString();
    }

    /** Unity keeps numbers as 32-bit floats. */
    static String number(double value) {
        return new BigDecimal(Float.toString((float) value))
                .stripTrailingZeros()
                .toPlainString();
    }
}
