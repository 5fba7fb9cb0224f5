package ghostlab;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each may import only those before it. */
    private static final List<String> ENGINES = List.of(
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
            "batch");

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

    @Test
    void anEngineImportsOnlyThoseBeforeIt() {
        for (int row = 0; row < ENGINES.size(); row++) {
            noClasses()
                    .that()
                    .resideInAPackage("ghostlab." + ENGINES.get(row) + "..")
                    .should()
                    .dependOnClassesThat(resideInAPackage("ghostlab..")
                            .and(not(resideInAnyPackage(packages(ENGINES.subList(0, row + 1))))))
                    .check(SOURCE);
        }
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(EVERYTHING).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }
}
