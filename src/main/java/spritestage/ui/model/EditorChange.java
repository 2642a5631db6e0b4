package spritestage.ui.model;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.app.selection.Selection;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.sheet.Clip;
import spritestage.sheet.Sheet;

/**
 * What has changed in a document or in how the window shows it.
 *
 * @param settings the keys of the stage's settings that have another value now
 */
public record EditorChange(Set<Aspect> aspects, Set<String> settings) {
    /** What a listener is told when it starts to listen. */
    static final EditorChange EVERYTHING = new EditorChange(
            EnumSet.allOf(Aspect.class),
            StageSetting.all().stream().map(StageSetting::key).collect(Collectors.toSet()));

    /** Something that can change. */
    public enum Aspect {
        /** The sources, and with them the frames' pictures. */
        ART,
        /** Pivots, boxes or points. */
        PLACES,
        /** Anything about any clip. */
        CLIPS,
        /** How many steps a clip has. */
        STEP_COUNTS,
        /** Which clips there are, or their names, actions or directions. */
        CLIP_LIST,
        /** Loose edits, reviews, or whether the art can be read. */
        PROBLEMS,
        STAGE,
        /** Who is in the cast, or their settings. */
        CAST,
        /** Whose settings the inspector shows. */
        SELECTED_MEMBER,
        VIEW,
        SELECTED_CLIP,
        /** The selected steps or frames. */
        SELECTED_STEPS
    }

    /** All that the panels of one document show. */
    record State(
            Document document,
            List<Source> statuses,
            boolean awaitingArt,
            Selection selection,
            StageSettings stage,
            Optional<String> member) {}

    static EditorChange between(State was, State now) {
        Sheet before = was.document.sheet();
        Sheet after = now.document.sheet();
        Set<String> settings = was.stage.equals(now.stage)
                ? Set.of()
                : StageSetting.all().stream()
                        .filter(setting -> !was.stage.get(setting).equals(now.stage.get(setting)))
                        .map(StageSetting::key)
                        .collect(Collectors.toSet());
        Set<Aspect> aspects = Arrays.stream(Aspect.values())
                .filter(aspect -> switch (aspect) {
                    case ART -> !was.document.sources().equals(now.document.sources());
                    case PLACES ->
                        !before.frames().equals(after.frames())
                                || !before.pivot().equals(after.pivot());
                    case CLIPS -> !before.clips().equals(after.clips());
                    case STEP_COUNTS -> !Arrays.equals(stepCounts(before), stepCounts(after));
                    case CLIP_LIST ->
                        !before.clips().equals(after.clips())
                                && !outline(before).equals(outline(after));
                    case PROBLEMS ->
                        !was.statuses.equals(now.statuses)
                                || was.awaitingArt != now.awaitingArt
                                || !was.document.looseEdits().equals(now.document.looseEdits())
                                || !was.document.reviews().equals(now.document.reviews());
                    case STAGE -> !was.stage.equals(now.stage);
                    case CAST -> !was.document.cast().equals(now.document.cast());
                    case SELECTED_MEMBER -> !was.member.equals(now.member);
                    case VIEW -> was.stage.view() != now.stage.view();
                    case SELECTED_CLIP -> !Objects.equals(was.selection.clip(), now.selection.clip());
                    case SELECTED_STEPS ->
                        !was.selection.steps().equals(now.selection.steps())
                                || !was.selection.frames().equals(now.selection.frames());
                })
                .collect(Collectors.toSet());
        return new EditorChange(aspects, settings);
    }

    /** Whether any of these has changed. */
    public boolean has(Aspect... wanted) {
        return Arrays.stream(wanted).anyMatch(aspects::contains);
    }

    public boolean has(StageSetting<?> setting) {
        return settings.contains(setting.key());
    }

    private static int[] stepCounts(Sheet sheet) {
        return sheet.clips().stream().mapToInt(clip -> clip.steps().size()).toArray();
    }

    private static List<Clip> outline(Sheet sheet) {
        return sheet.clips().stream()
                .map(clip -> new Clip(clip.id(), clip.name(), List.of()).withCorrectedRole(clip.correctedRole()))
                .toList();
    }
}
