package spritestage.format.unity;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The C# component that receives one sheet's marks. Each sheet has a class of its own, since a project may define a class only once. */
record MarkReceiver(AssetIds ids) {
    /** The method that every mark's event calls. */
    static final String METHOD = "OnMark";

    private static final int LONGEST_NAME = 40;
    private static final Pattern ONE_WORD = Pattern.compile("[a-z][a-z0-9]{0," + (LONGEST_NAME - 1) + "}");
    private static final Pattern WORD = Pattern.compile("[A-Za-z][A-Za-z0-9]*");

    /** A sheet's name of one lower-case word gives a plain name. Any other could give the same as another sheet's, so it gets a suffix. */
    String className() {
        String words = WORD.matcher(ids.stem())
                .results()
                .map(word -> StringUtils.capitalize(word.group()))
                .collect(Collectors.joining());
        return StringUtils.left(words, LONGEST_NAME) + "Marks"
                + (ONE_WORD.matcher(ids.stem()).matches() ? "" : "_" + guid().substring(0, 8));
    }

    String source() {
        return """
                // Written by SpriteStage. The next export replaces this file.
                using UnityEngine;
                using UnityEngine.Events;

                // Put this beside the Animator. It passes on the name of each mark as its step starts.
                public class %s : MonoBehaviour
                {
                    public UnityEvent<string> marked = new UnityEvent<string>();

                    // The animation events call this.
                    public void %s(string mark)
                    {
                        marked.Invoke(mark);
                    }
                }
                """.formatted(className(), METHOD);
    }

    String meta() {
        return UnityYaml.meta(guid(), "MonoImporter", """
                  serializedVersion: 2
                  defaultReferences: []
                  executionOrder: 0
                  icon: {instanceID: 0}
                """);
    }

    private String guid() {
        return ids.guid("script", "");
    }
}
