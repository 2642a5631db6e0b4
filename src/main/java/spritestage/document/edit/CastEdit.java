package spritestage.document.edit;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import spritestage.document.CastMember;
import spritestage.document.CastSource;
import spritestage.document.Document;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.StageSetting;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;
import spritestage.sheet.Names;
import spritestage.sheet.Point;

/** Edits to the other sheets that the stage shows. */
public sealed interface CastEdit extends Edit {
    @About("Puts another sheet on the stage. With no name, it is called as its file is.")
    record AddToCast(
            CastSource sheet,
            @Nullable String name,
            @Nullable SettingValues settings) implements CastEdit {
        private static final int LONGEST_STEM = 100;

        @Override
        public Document change(Document document) {
            if (document.cast().size() >= CastMember.MOST) {
                throw new UserException("The cast has at most " + CastMember.MOST + " members. Remove one first.");
            }
            Set<String> taken = document.cast().stream().map(CastMember::name).collect(Collectors.toSet());
            String stem = StringUtils.defaultIfBlank(
                    StringUtils.left(Text.oneLine(sheet.stem()), LONGEST_STEM).strip(), "sheet");
            CastMember added = new CastMember(
                    name == null ? Names.unique(stem, taken) : Checks.freeName(name, "member", taken),
                    sheet,
                    checked(requireNonNullElse(settings, SettingValues.NONE), document));
            return document.withCast(
                    Stream.concat(document.cast().stream(), Stream.of(added)).toList());
        }

        @Override
        public String title() {
            return "Add to the Cast";
        }
    }

    @About("Takes a member of the cast off the stage.")
    record RemoveFromCast(String name) implements CastEdit {
        @Override
        public Document change(Document document) {
            CastMember old = member(name, document);
            return document.withCast(
                    document.cast().stream().filter(other -> !other.equals(old)).toList());
        }

        @Override
        public String title() {
            return "Remove from the Cast";
        }
    }

    @About("Gives a member of the cast another sheet, and keeps its settings.")
    record SetMemberSheet(String name, CastSource sheet) implements CastEdit {
        @Override
        public Document change(Document document) {
            return changing(document, name, old -> new CastMember(old.name(), sheet, old.settings()));
        }
    }

    @About("Sets some settings of a member of the cast, such as its clip, its place or the point that it is pinned to.")
    record SetMember(String name, SettingValues settings) implements CastEdit {
        @Override
        public Document change(Document document) {
            return changing(
                    document, name, old -> old.withSettings(old.settings().withAll(checked(settings, document))));
        }

        @Override
        public String title() {
            return "Change " + name;
        }
    }

    @About("Takes some settings of a member of the cast away.")
    record ResetMember(String name, List<Setting<?>> settings) implements CastEdit {
        @Override
        public Document change(Document document) {
            return changing(
                    document, name, old -> old.withSettings(old.settings().without(settings)));
        }

        @Override
        public String title() {
            return "Change " + name;
        }
    }

    @About("Sets the places of several members at once, and that of the sprite in one view or both.")
    record PlaceCast(
            List<Placement> members,
            @Nullable Point litPlace,
            @Nullable Point sortingPlace) implements CastEdit {
        @Override
        public Document change(Document document) {
            SettingValues stage = document.stage();
            stage = litPlace == null ? stage : stage.with(StageSetting.LIT_PLACE, Optional.of(litPlace));
            stage = sortingPlace == null ? stage : stage.with(StageSetting.SORTING_PLACE, Optional.of(sortingPlace));
            Document changed = document.withStage(stage);
            for (Placement member : members) {
                changed = new SetMember(
                                member.name(),
                                SettingValues.NONE.with(MemberSetting.PLACE, Optional.of(member.place())))
                        .change(changed);
            }
            return changed;
        }

        @Override
        public String title() {
            return "Move on the Stage";
        }
    }

    /** Where one member stands, from the sprite. */
    record Placement(String name, Point place) {}

    private static CastMember member(String name, Document document) {
        Checks.among(name, document.cast().stream().map(CastMember::name), "member of the cast");
        return document.member(name).orElseThrow();
    }

    private static Document changing(Document document, String name, UnaryOperator<CastMember> change) {
        CastMember old = member(name, document);
        return document.withCast(document.cast().stream()
                .map(other -> other.equals(old) ? change.apply(old) : other)
                .toList());
    }

    private static SettingValues checked(SettingValues settings, Document document) {
        settings.get(MemberSetting.PIN_TO)
                .ifPresent(point -> Checks.among(point, document.sheet().pointNames().stream(), "point"));
        return settings;
    }
}
