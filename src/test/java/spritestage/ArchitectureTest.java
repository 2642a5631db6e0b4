package spritestage;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameStartingWith;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spritestage.app.output.GuardedWriter;
import spritestage.document.Document;
import spritestage.io.write.AtomicFiles;
import spritestage.io.write.FolderWrite;
import spritestage.message.Progress;

class ArchitectureTest {
    private static final List<List<String>> LEVELS = List.of(
            List.of("message"),
            List.of("io"),
            List.of("pixels", "atproto", "program"),
            List.of("sheet", "atlas", "pixelate"),
            List.of("setting", "variant", "terrain", "generate", "style"),
            List.of("avatar", "scene", "character"),
            List.of("format", "gl", "publish"),
            List.of("document"),
            List.of("project"),
            List.of("app"),
            List.of("mcp"),
            List.of("ui", "cli"));

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("spritestage");

    @Test
    void eachPackageUsesOnlyLowerLevels() {
        for (int level = 0; level < LEVELS.size(); level++) {
            for (String name : LEVELS.get(level)) {
                Stream<String> notBelow = LEVELS.stream()
                        .skip(level)
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(name))
                        .map(ArchitectureTest::tree);
                noClasses()
                        .that()
                        .resideInAPackage(tree(name))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(Stream.concat(notBelow, Stream.of("spritestage"))
                                .toArray(String[]::new))
                        .allowEmptyShould(true)
                        .check(PRODUCT);
            }
        }
    }

    @Test
    void everyPackageHasALevel() {
        classes()
                .should()
                .resideInAnyPackage(Stream.concat(
                                LEVELS.stream().flatMap(List::stream).map(ArchitectureTest::tree),
                                Stream.of("spritestage"))
                        .toArray(String[]::new))
                .check(PRODUCT);
    }

    @Test
    void onlyTheEditorUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage(tree("ui"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheGuardedWriterOpensAPersonsFolderForWriting() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(GuardedWriter.class, AtomicFiles.class)
                .should()
                .callMethod(FolderWrite.class, "open", Path.class, Progress.class)
                .check(PRODUCT);
    }

    @Test
    void theWindowChangesADocumentOnlyThroughEdits() {
        noClasses()
                .that()
                .resideInAPackage(tree("ui"))
                .should()
                .callMethodWhere(target(owner(type(Document.class))).and(target(nameStartingWith("with"))))
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage(tree("document.merge"))
                .check(PRODUCT);
    }

    @Test
    void onlyGlUsesLwjgl() {
        noClasses()
                .that()
                .resideOutsideOfPackage(tree("gl"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl..")
                .check(PRODUCT);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("spritestage.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    private static String tree(String name) {
        return "spritestage." + name + "..";
    }
}
