package spritestage.format.xml;

import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spritestage.format.read.Probe;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Encodings;

/**
 * Decodes an XML file. Editors save in another encoding without changing the declaration, so that is followed only when
 * the bytes are not Unicode.
 */
public final class XmlText {
    /** It leaves out ASCII and Latin-1, which are read as Windows-1252, as browsers read them. */
    private static final Pattern DECLARED = Pattern.compile(
            "(?i)\\s*<\\?xml[^>]*\\sencoding\\s*=\\s*[\"'](?!utf|(?:us-)?ascii|latin1\\b|iso-8859-1\\b)([a-z][\\w.-]*)");

    private XmlText() {}

    public static String of(Probe file) {
        Matcher declared = DECLARED.matcher(file.headText());
        return declared.lookingAt() && Charset.isSupported(declared.group(1))
                ? Encodings.decode(
                        BoundedFiles.bytes(file.path(), BoundedFiles.MAX_TEXT_MB), Charset.forName(declared.group(1)))
                : file.text();
    }
}
