package dev.tessera.tests.architecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.tessera.infra.machine.Installation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;

/** The main classes of every module, read from their folders: a game's are not on the tests' class path. */
final class MainCode {
    private static final Path ROOT = Installation.current().root();

    /** Each as its folder, such as {@code libs/store}. */
    static final List<String> MODULES = modulesWithJava();

    static final JavaClasses CLASSES = new ClassFileImporter()
            .importPaths(MODULES.stream().map(MainCode::classesOf).toList());

    private MainCode() {}

    static DescribedPredicate<JavaClass> in(String... modules) {
        return in(List.of(modules));
    }

    static DescribedPredicate<JavaClass> in(Collection<String> modules) {
        return DescribedPredicate.describe(
                "are in " + modules,
                type -> type.getBaseComponentType()
                        .getSource()
                        .filter(source -> source.getUri().getScheme().equals("file"))
                        .map(source -> Path.of(source.getUri()))
                        .filter(file ->
                                modules.stream().map(MainCode::classesOf).anyMatch(file::startsWith))
                        .isPresent());
    }

    /** Leaves out packages that are generated from .proto files. */
    static boolean isInWrittenPackage(JavaClass type) {
        String folder = "src/main/java/" + type.getPackageName().replace('.', '/');
        return MODULES.stream()
                .anyMatch(module -> Files.isDirectory(ROOT.resolve(module).resolve(folder)));
    }

    private static Path classesOf(String module) {
        return ROOT.resolve(module).resolve("target/classes");
    }

    private static List<String> modulesWithJava() {
        try {
            return Pattern.compile("<module>(.+)</module>")
                    .matcher(Files.readString(ROOT.resolve("pom.xml")))
                    .results()
                    .map(module -> module.group(1))
                    .filter(module -> Files.isDirectory(ROOT.resolve(module).resolve("src/main/java")))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
