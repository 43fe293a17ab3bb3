package dev.tessera.zone.game;

import dev.tessera.game.Game;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Gives a game the JDK, {@code game-api} and its own jar, and nothing else of the platform or its libraries. */
final class GameClassLoader extends URLClassLoader {
    private static final String API_PREFIX = Game.class.getPackageName() + ".";

    private GameClassLoader(URL jar) {
        super("game", new URL[] {jar}, ClassLoader.getPlatformClassLoader());
    }

    /** Reads from a copy, because classes load late and the jar may be rebuilt meanwhile. */
    static GameClassLoader of(Path jar) throws IOException {
        Path copy = Files.createTempFile("tessera-game-", ".jar");
        Files.copy(jar, copy, StandardCopyOption.REPLACE_EXISTING);
        copy.toFile().deleteOnExit();
        return new GameClassLoader(copy.toUri().toURL());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith(API_PREFIX)
                ? Game.class.getClassLoader().loadClass(name)
                : super.loadClass(name, resolve);
    }
}
