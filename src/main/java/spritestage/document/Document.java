package spritestage.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.avatar.AvatarSettings;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.variant.Variant;

/**
 * Everything that a project holds. Its frames are those of its sources, in their order.
 *
 * @param stage the stage's settings that a person has set
 * @param export the same for exports, with where the last one went
 * @param otherExports the settings of the other exports that it has saved, each with a folder
 */
public record Document(
        Sheet sheet,
        List<Source> sources,
        List<LooseEdit> looseEdits,
        List<Review> reviews,
        AvatarSettings avatar,
        SettingValues stage,
        SettingValues export,
        List<SettingValues> otherExports,
        List<Variant> variants,
        List<CastMember> cast) {
    public static final Document EMPTY = new Document(
            Sheet.EMPTY,
            List.of(),
            List.of(),
            List.of(),
            AvatarSettings.DEFAULT,
            SettingValues.NONE,
            SettingValues.NONE,
            List.of(),
            List.of(),
            List.of());

    public Document {
        sources = List.copyOf(sources);
        looseEdits = List.copyOf(looseEdits);
        reviews = List.copyOf(reviews);
        otherExports = List.copyOf(otherExports);
        variants = List.copyOf(variants);
        cast = List.copyOf(cast);
    }

    /** What the sources reported, then what is wrong with the document as it stands. Errors come first. */
    public List<Problem> problems() {
        Stream<Problem> reported = sources.stream()
                .flatMap(source ->
                        Stream.concat(source.reading().problems().stream(), source.reading().clashes().stream()));
        Stream<Problem> empty = sheet.clips().stream()
                .filter(clip -> clip.steps().isEmpty())
                .map(clip -> Problem.warning(
                        "The clip " + Text.quote(clip.name()) + " has no steps. Add frames to it, or delete it.",
                        new Problem.AtClip(clip.id())));
        Stream<Problem> loose = IntStream.range(0, looseEdits.size())
                .mapToObj(i -> looseEdits.get(i).asProblem(i));
        List<Problem> settings = new ArrayList<>();
        StageSettings.complaints(stage)
                .forEach(complaint ->
                        settings.add(Problem.warning("A stage setting of the project is passed over. " + complaint)));
        if (stage.get(StageSetting.ONE_SHOT_END)
                .filter(end -> end < stage.get(StageSetting.ONE_SHOT_START))
                .isPresent()) {
            settings.add(Problem.warning("The stage's one-shot ends before it starts. Change its start or its end."));
        }
        StageNames.missing(this).forEach(complaint -> settings.add(Problem.warning(complaint)));
        Map<ClipId, Clip> clips = sheet.clipsById();
        Stream<Problem> undecided = IntStream.range(0, reviews.size())
                .boxed()
                .flatMap(i -> reviews
                        .get(i)
                        .describe(sheet, clips)
                        .map(message -> Problem.warning(message, new Problem.AtReview(i)))
                        .stream());
        return Stream.of(reported, empty, loose, undecided, settings.stream())
                .flatMap(Function.identity())
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }

    /** The files of the source art, which nothing may overwrite. */
    public List<Path> sourceFiles() {
        return Stream.concat(
                        sources.stream().flatMap(source -> source.reading().files().stream()),
                        avatar.emotes().files().stream())
                .distinct()
                .toList();
    }

    public Document withSheet(Sheet newSheet) {
        return new Document(
                newSheet, sources, looseEdits, reviews, avatar, stage, export, otherExports, variants, cast);
    }

    public Document withSources(List<Source> newSources) {
        return new Document(
                sheet, newSources, looseEdits, reviews, avatar, stage, export, otherExports, variants, cast);
    }

    public Document withSource(int index, Source source) {
        List<Source> changed = new ArrayList<>(sources);
        changed.set(index, source);
        return withSources(changed);
    }

    public Document withLooseEdits(List<LooseEdit> edits) {
        return new Document(sheet, sources, edits, reviews, avatar, stage, export, otherExports, variants, cast);
    }

    public Document withReviews(List<Review> newReviews) {
        return new Document(
                sheet, sources, looseEdits, newReviews, avatar, stage, export, otherExports, variants, cast);
    }

    public Document withStage(SettingValues settings) {
        return new Document(
                sheet, sources, looseEdits, reviews, avatar, settings, export, otherExports, variants, cast);
    }

    public Document withExport(SettingValues settings) {
        return new Document(sheet, sources, looseEdits, reviews, avatar, stage, settings, otherExports, variants, cast);
    }

    public Document withAvatar(AvatarSettings settings) {
        return new Document(sheet, sources, looseEdits, reviews, settings, stage, export, otherExports, variants, cast);
    }

    public Document withOtherExports(List<SettingValues> others) {
        return new Document(sheet, sources, looseEdits, reviews, avatar, stage, export, others, variants, cast);
    }

    public Document withVariants(List<Variant> newVariants) {
        return new Document(
                sheet, sources, looseEdits, reviews, avatar, stage, export, otherExports, newVariants, cast);
    }

    public Document withCast(List<CastMember> newCast) {
        return new Document(
                sheet, sources, looseEdits, reviews, avatar, stage, export, otherExports, variants, newCast);
    }

    public Optional<CastMember> member(@Nullable String name) {
        return cast.stream().filter(member -> member.name().equals(name)).findFirst();
    }

    /** The settings of each export that has a folder. */
    public List<SettingValues> savedExports() {
        return Stream.concat(Stream.of(export), otherExports.stream())
                .filter(settings -> settings.get(ExportTarget.FOLDER).isPresent())
                .toList();
    }

    public Variant variant(String name) {
        return variants.stream()
                .filter(variant -> variant.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UserException("There is no colour variant " + Text.quote(name) + "."
                        + (variants.isEmpty()
                                ? " The sheet has none."
                                : " Choose one of "
                                        + Text.quoteAll(variants.stream()
                                                .map(Variant::name)
                                                .toList()) + ".")));
    }
}
