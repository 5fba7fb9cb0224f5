package ghostlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package may import only those before it. */
    private static final List<String> ORDER = List.of(
            "dice",
            "files",
            "search",
            "maze",
            "problem",
            "adversarial",
            "graph",
            "tour",
            "ghost",
            "game",
            "autopilot",
            "replay",
            "marking",
            "student",
            "program",
            "explain",
            "view",
            "experiment",
            "lesson",
            "session",
            "render",
            "export",
            "homework",
            "ui",
            "cli",
            "bench");

    private static final String[] RULES = {
        "ghostlab.dice..",
        "ghostlab.search..",
        "ghostlab.problem",
        "ghostlab.ghost",
        "ghostlab.ghost.steering",
        "ghostlab.ghost.machine",
        "ghostlab.ghost.targeting",
        "ghostlab.game..",
        "ghostlab.autopilot.."
    };

    private static final JavaClasses EVERYTHING = new ClassFileImporter().importPackages("ghostlab");
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("ghostlab");

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "ghostlab." + name + "..").toArray(String[]::new);
    }

    @Test
    void packagesAndTheirTestsImportOnlyWhatIsAboveThem() {
        for (int row = 0; row < ORDER.size() - 1; row++) {
            noClasses()
                    .that()
                    .resideInAPackage("ghostlab." + ORDER.get(row) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ORDER.subList(row + 1, ORDER.size())))
                    .allowEmptyShould(true)
                    .check(EVERYTHING);
        }
    }

    @Test
    void subPackagesHaveNoCyclesEither() {
        slices().matching("ghostlab.(**)")
                .should()
                .beFreeOfCycles()
                // A target rule's name in a replay is listed on the interface, where docs/ghosts.md tells users to add
                // one.
                .ignoreDependency(
                        JavaClass.Predicates.simpleName("TargetRule"),
                        JavaClass.Predicates.resideInAPackage("..targeting"))
                .check(SOURCE);
    }

    @Test
    void paintersKnowNoSession() {
        noClasses()
                .that()
                .resideInAPackage("ghostlab.render..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("ghostlab.session")
                .check(SOURCE);
    }

    @Test
    void eachToolOfAGameKnowsOnlyThoseBeforeIt() {
        List<String> tools = List.of("LiveGame", "Playhead", "Prediction", "Inspector", "PlaySession");
        for (int at = 0; at < tools.size() - 1; at++) {
            noClasses()
                    .that()
                    .haveSimpleName(tools.get(at))
                    .should()
                    .dependOnClassesThat()
                    .haveNameMatching(".*\\.(" + String.join("|", tools.subList(at + 1, tools.size())) + ")")
                    .check(SOURCE);
        }
    }

    @Test
    void everyPackageHasAPlaceInTheOrderAndIsNullMarked() {
        for (JavaClass type : EVERYTHING) {
            assertThat(type.getPackageName()).matches("ghostlab(\\.(" + String.join("|", ORDER) + ")(\\..*)?)?");
            assertThat(type.getPackage().isAnnotatedWith(NullMarked.class))
                    .as(type.getPackageName())
                    .isTrue();
        }
    }

    @Test
    void theCommandLineKnowsNothingOfWindows() {
        noClasses()
                .that()
                .resideInAnyPackage("ghostlab.cli..", "ghostlab.render..", "ghostlab.export")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("ghostlab.ui..", "javax.swing..")
                .check(EVERYTHING);
    }

    @Test
    void awtFirstAppearsInRender() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(ORDER.subList(0, ORDER.indexOf("render"))))
                // A maze can be a PNG, which the JDK decodes with no display.
                .and()
                .haveNameNotMatching(".*\\.maze\\.io\\.(PictureReader|MazeFormsTest).*")
                // The JDK's reader of RTF is part of Swing, and needs no display either.
                .and()
                .haveNameNotMatching(".*DocumentText.Rtf")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..")
                .check(EVERYTHING);
    }

    @Test
    void theRulesSeeNoClockThreadJdkDiceOrHashOrder() {
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(time\\..*|util\\.(concurrent\\..*|Random|SplittableRandom|Date|Hash(Map|Set)|Map|Set)|lang\\.Thread)")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .check(SOURCE);
    }
}
