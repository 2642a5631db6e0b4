package spritestage.format.unity;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes an Animator controller of one layer, which starts in its first state. */
final class ControllerYaml {
    static final long FILE_ID = 9_100_000;

    private static final String LAYER = "Base Layer";
    private static final String VERSION_6 = "  serializedVersion: 6\n";

    private static final String CONTROLLER = """
              serializedVersion: 5
              m_AnimatorParameters: []
              m_AnimatorLayers:
              - serializedVersion: 5
                m_Name: %s
                m_StateMachine: {fileID: %s}
                m_Mask: {fileID: 0}
                m_Motions: []
                m_Behaviours: []
                m_BlendingMode: 0
                m_SyncedLayerIndex: -1
                m_DefaultWeight: 0
                m_IKPass: 0
                m_SyncedLayerAffectsTiming: 0
                m_Controller: {fileID: %s}
            """;

    private static final String MACHINE = """
              m_ChildStates:%s
              m_ChildStateMachines: []
              m_AnyStateTransitions: []
              m_EntryTransitions: []
              m_StateMachineTransitions: {}
              m_StateMachineBehaviours: []
              m_AnyStatePosition: {x: 0, y: 120, z: 0}
              m_EntryPosition: {x: 0, y: 0, z: 0}
              m_ExitPosition: {x: 0, y: 240, z: 0}
              m_ParentStateMachinePosition: {x: 0, y: 360, z: 0}
              m_DefaultState: {fileID: %s}
            """;

    private static final String CHILD = """
              - serializedVersion: 1
                m_State: {fileID: %s}
                m_Position: {x: %s, y: %s, z: 0}
            """;

    private static final String STATE = """
              m_Speed: 1
              m_CycleOffset: 0
              m_Transitions:%s
              m_StateMachineBehaviours: []
              m_WriteDefaultValues: 1
              m_Motion: {fileID: %s, guid: %s, type: 2}
            """;

    /** Taken as the clip ends, with no blend. */
    private static final String TRANSITION = """
              m_Conditions: []
              m_DstStateMachine: {fileID: 0}
              m_DstState: {fileID: %s}
              m_Solo: 0
              m_Mute: 0
              m_IsExit: 0
              serializedVersion: 3
              m_TransitionDuration: 0
              m_TransitionOffset: 0
              m_ExitTime: 1
              m_HasExitTime: 1
              m_HasFixedDuration: 1
              m_InterruptionSource: 0
              m_OrderedInterruption: 1
              m_CanTransitionToSelf: 1
            """;

    private static final int STATES_IN_A_COLUMN = 12;

    private final AssetIds ids;

    ControllerYaml(AssetIds ids) {
        this.ids = ids;
    }

    String of(List<AnimatorState> states) {
        long machine = ids.fileId("layer", LAYER);
        return UnityYaml.HEADER
                + UnityYaml.object(91, "AnimatorController", FILE_ID)
                + UnityYaml.named(ids.stem(), false)
                + CONTROLLER.formatted(LAYER, machine, FILE_ID)
                + UnityYaml.object(1107, "AnimatorStateMachine", machine)
                + VERSION_6
                + UnityYaml.named(LAYER, true)
                + MACHINE.formatted(
                        UnityYaml.list(IntStream.range(0, states.size()).mapToObj(i -> child(states.get(i), i))),
                        idOf(states.get(0).name()))
                + states.stream().map(this::stateAndTransition).collect(Collectors.joining());
    }

    /** A state's place in the Animator window. */
    private String child(AnimatorState state, int position) {
        return CHILD.formatted(
                idOf(state.name()), 300 * (1 + position / STATES_IN_A_COLUMN), 80 * (position % STATES_IN_A_COLUMN));
    }

    private String stateAndTransition(AnimatorState state) {
        String next = state.next();
        long transition = ids.fileId("transition", state.name());
        String text = UnityYaml.object(1102, "AnimatorState", idOf(state.name()))
                + VERSION_6
                + UnityYaml.named(state.name(), true)
                + STATE.formatted(
                        next == null ? " []" : "\n  - {fileID: " + transition + "}",
                        AnimationYaml.FILE_ID,
                        state.guid(ids));
        return next == null
                ? text
                : text
                        + UnityYaml.object(1101, "AnimatorStateTransition", transition)
                        + UnityYaml.named("", true)
                        + TRANSITION.formatted(idOf(next));
    }

    private long idOf(String state) {
        return ids.fileId("state", state);
    }
}
