package dev.tessera.tests.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaPackage;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class PackagesTest {
    /** A feature is a package directly under a module's own, with all below it. */
    @Test
    void featuresFormNoCycle() {
        slices().matching("dev.tessera.(*).(*)..").should().beFreeOfCycles().check(MainCode.CLASSES);
    }

    @Test
    void packagesAreNamedForFeaturesAndNotForLayers() {
        noClasses()
                .should()
                .resideInAnyPackage("..controller..", "..service..", "..dto..", "..util..", "..impl..")
                .check(MainCode.CLASSES);
    }

    /** NullAway passes over a package that is not. */
    @Test
    void everyPackageIsNullMarked() {
        List<JavaPackage> packages = MainCode.CLASSES.stream()
                .filter(MainCode::isInWrittenPackage)
                .map(JavaClass::getPackage)
                .distinct()
                .toList();

        assertThat(packages).isNotEmpty().allMatch(each -> each.isAnnotatedWith(NullMarked.class), "is @NullMarked");
    }
}
