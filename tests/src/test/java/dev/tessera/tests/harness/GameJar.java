package dev.tessera.tests.harness;

import dev.tessera.game.Game;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;

/** Packs a game that is written among the tests. */
public final class GameJar {
    private GameJar() {}

    /** Writes the folder's {@code rules.jar}, with the class and those nested in it. */
    public static void write(Class<? extends Game> game, Path folder) throws IOException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve("rules.jar")))) {
            jar.putNextEntry(new JarEntry("META-INF/services/" + Game.class.getName()));
            jar.write(game.getName().getBytes(StandardCharsets.UTF_8));
            for (Class<?> type : game.getNestMembers()) {
                String file = type.getName().replace('.', '/') + ".class";
                jar.putNextEntry(new JarEntry(file));
                try (var bytes = type.getResourceAsStream("/" + file)) {
                    bytes.transferTo(jar);
                }
            }
        }
    }
}
