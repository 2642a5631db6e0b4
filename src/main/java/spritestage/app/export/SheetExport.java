package spritestage.app.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.document.Source;
import spritestage.format.read.EngineData;
import spritestage.format.write.ExportJob;
import spritestage.format.write.MapSource;
import spritestage.format.write.SheetWriter;
import spritestage.io.write.Contents;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.View;
import spritestage.setting.SettingValues;
import spritestage.sheet.Sheet;
import spritestage.variant.Variant;

/**
 * What a document gives an export: its art, one of its colour variants, or the art and all of them.
 *
 * @param warnings of variants that no longer suit the art
 */
public record SheetExport(List<ExportJob.Request> requests, List<Message> warnings) {
    /** With all the variants, each is named after the stem. A single one has the stem itself. */
    public static SheetExport of(Document document, SettingValues settings, String stem, ExportJob.Naming naming) {
        Optional<String> asked = settings.get(ExportTarget.VARIANT);
        boolean all = asked.equals(Optional.of(Variant.ALL));
        List<Variant> variants = all
                ? document.variants()
                : asked.map(document::variant).stream().toList();
        Map<String, Sheet> sheets = new LinkedHashMap<>();
        if (all || asked.isEmpty()) {
            sheets.put(stem, document.sheet());
        }
        variants.forEach(
                variant -> sheets.put(all ? stem + "-" + variant.name() : stem, variant.applyTo(document.sheet())));
        StageSettings stage = new StageSettings(View.FLAT, document.stage());
        MapSource maps = new MapSource(
                stage.relief(),
                stage.get(StageSetting.NORMALS) == StageSetting.Normals.AUTO,
                document.sources().stream().anyMatch(Source::hasDrawnMaps));
        EngineData engineData = EngineData.of(document.sources().stream()
                .map(source -> source.reading().engineData())
                .toList());
        return new SheetExport(
                sheets.entrySet().stream()
                        .map(sheet -> new ExportJob.Request(
                                sheet.getValue(),
                                sheet.getKey(),
                                settings,
                                stage.get(StageSetting.PIXELS_PER_METRE),
                                engineData,
                                sheets.size() > 1 ? ExportJob.Naming.AMONG_OTHERS : naming,
                                maps))
                        .toList(),
                variants.stream()
                        .flatMap(variant -> variant.misfit(document.sheet()).stream())
                        .map(Message::of)
                        .toList());
    }

    /** The name of an export's files where the person gave none. */
    public static String usualStem(String name, SettingValues settings) {
        return settings.get(ExportTarget.VARIANT)
                .filter(variant -> !variant.equals(Variant.ALL))
                .map(variant -> name + "-" + variant)
                .orElse(name);
    }

    public ExportJob.Result run(SheetWriter writer, Progress progress) {
        List<ExportJob.Result> results = requests.stream()
                .map(request -> ExportJob.run(writer, request, progress))
                .toList();
        Map<String, byte[]> files = new LinkedHashMap<>();
        results.forEach(result -> result.files()
                .forEach((name, content) -> Contents.add(
                        files,
                        name,
                        content,
                        () -> new UserException("Two colour variants would both write " + Text.quote(name)
                                + ". Rename one of them."))));
        ExportJob.Result first = results.get(0);
        return new ExportJob.Result(
                files,
                Stream.concat(warnings.stream(), results.stream().flatMap(result -> result.warnings().stream()))
                        .distinct()
                        .toList(),
                first.leftOut(),
                first.previews(),
                first.fill());
    }
}
