package spritestage.format.unity;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import spritestage.format.write.ExportJob;
import spritestage.sheet.Step;

/** Writes {@code .anim} files, each of which keys the sprite of the {@code SpriteRenderer} beside the {@code Animator}. */
final class AnimationYaml {
    static final long FILE_ID = 7_400_000;

    private static final int FINEST_RATE = 1000;

    /** The class 212 is {@code SpriteRenderer}, and the custom type 23 is its sprite. */
    private static final String CLIP = """
              serializedVersion: 6
              m_Legacy: 0
              m_Compressed: 0
              m_UseHighQualityCurve: 1
              m_RotationCurves: []
              m_CompressedRotationCurves: []
              m_EulerCurves: []
              m_PositionCurves: []
              m_ScaleCurves: []
              m_FloatCurves: []
              m_PPtrCurves:
              - curve:%s
                attribute: m_Sprite
                path:\s
                classID: 212
                script: {fileID: 0}
              m_SampleRate: %s
              m_WrapMode: 0
              m_Bounds:
                m_Center: {x: 0, y: 0, z: 0}
                m_Extent: {x: 0, y: 0, z: 0}
              m_ClipBindingConstant:
                genericBindings:
                - serializedVersion: 2
                  path: 0
                  attribute: 0
                  script: {fileID: 0}
                  typeID: 212
                  customType: 23
                  isPPtrCurve: 1
                pptrCurveMapping:%s
              m_AnimationClipSettings:
                serializedVersion: 2
                m_StartTime: 0
                m_StopTime: %s
                m_CycleOffset: 0
                m_LoopTime: %s
              m_EditorCurves: []
              m_EulerEditorCurves: []
              m_HasGenericRootTransform: 0
              m_HasMotionFloatCurves: 0
              m_Events:%s
            """;

    /** The option 1 is {@code SendMessageOptions.DontRequireReceiver}. */
    private static final String EVENT = """
              - time: %s
                functionName: %s
                data: %s
                objectReferenceParameter: {fileID: 0}
                floatParameter: 0
                intParameter: 0
                messageOptions: 1
            """;

    private final ExportJob job;
    private final SlicedTexture texture;
    private final Map<String, String> markNames;

    private record Key(double ms, String sprite) {}

    AnimationYaml(ExportJob job, SlicedTexture texture, Map<String, String> markNames) {
        this.job = job;
        this.texture = texture;
        this.markNames = markNames;
    }

    /** Unity expects the name to be the file's, less its extension. */
    String of(AnimatorState state, String name) {
        List<Key> keys = new ArrayList<>();
        List<String> events = new ArrayList<>();
        double end = 0;
        for (Step step : state.steps()) {
            keys.add(new Key(end, texture.reference(step.frame())));
            for (String mark : step.marks()) {
                events.add(EVENT.formatted(
                        seconds(end), MarkReceiver.METHOD, UnityYaml.quoted(requireNonNull(markNames.get(mark)))));
            }
            end += job.exactMs(step);
        }
        // Unity ends a clip one sample after its last key, so a longer last step needs a closing key.
        int rate = sampleRate(state.steps());
        Key last = keys.get(keys.size() - 1);
        if (ExportJob.ratio(job.exactMs(state.steps().get(keys.size() - 1)), 1000.0 / rate) > 1) {
            keys.add(new Key(end - 1000.0 / rate, last.sprite));
        }
        return UnityYaml.HEADER
                + UnityYaml.object(74, "AnimationClip", FILE_ID)
                + UnityYaml.named(name, false)
                + CLIP.formatted(
                        UnityYaml.list(keys.stream()
                                .map(key -> "    - time: " + seconds(key.ms) + "\n      value: " + key.sprite + "\n")),
                        rate,
                        UnityYaml.list(keys.stream().map(key -> "    - " + key.sprite + "\n")),
                        seconds(end),
                        state.loops() ? 1 : 0,
                        UnityYaml.list(events.stream()));
    }

    /** One at which every key is on a sample, where there is one, since Unity's Animation window snaps keys to samples. */
    private int sampleRate(List<Step> steps) {
        return IntStream.of(job.sheet().tickRate(), 100)
                .filter(rate ->
                        steps.stream().allMatch(step -> ExportJob.ratio(job.exactMs(step), 1000.0 / rate) % 1 == 0))
                .findFirst()
                .orElse(FINEST_RATE);
    }

    private static String seconds(double ms) {
        return UnityYaml.number(ms / 1000);
    }
}
