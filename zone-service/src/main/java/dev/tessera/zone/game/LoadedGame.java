package dev.tessera.zone.game;

import dev.tessera.game.Game;
import dev.tessera.game.Point;
import dev.tessera.protocol.world.GameFacts;
import dev.tessera.simulation.map.Atlas;
import dev.tessera.simulation.map.ContentException;
import dev.tessera.simulation.rules.GameRules;
import dev.tessera.simulation.rules.KindFacts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** A game's rules and maps, read from its folder. Immutable. */
public record LoadedGame(GameRules rules, Atlas atlas) {
    /** @throws ContentException with one sentence for the game's author */
    public static LoadedGame from(Path folder) {
        Path jar = Stream.of("rules.jar", "rules/target/rules.jar")
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new ContentException(folder + " has neither rules.jar nor rules/target/rules.jar."));
        GameRules rules = define(jar);
        return new LoadedGame(rules, Atlas.read(folder.resolve("content"), rules.startMarker()));
    }

    /** What world needs to know of the game. */
    public GameFacts describe() {
        GameFacts.Builder game = GameFacts.newBuilder()
                .setStartMap(atlas.startMap())
                .setCatalogue(rules.catalogue())
                .addAllKinds(rules.kinds().values().stream().map(KindFacts::of).toList());
        for (String name : atlas.names()) {
            Point entrance = atlas.entrance(atlas.map(name)).position();
            game.addMapsBuilder()
                    .setScene(atlas.map(name).scene())
                    .setCapacity(atlas.map(name).capacity())
                    .setInstanced(atlas.map(name).instanced())
                    .setEntranceX(entrance.x())
                    .setEntranceY(entrance.y());
        }
        return game.build();
    }

    private static GameRules define(Path jar) {
        try {
            List<ServiceLoader.Provider<Game>> games = ServiceLoader.load(Game.class, GameClassLoader.of(jar)).stream()
                    .toList();
            if (games.size() != 1) {
                throw new IllegalArgumentException("It must name exactly one class in META-INF/services/"
                        + Game.class.getName() + ", and names " + games.size() + ".");
            }
            return GameRules.of(games.get(0).get());
        } catch (IOException | RuntimeException | LinkageError | ServiceConfigurationError e) {
            String cause = e instanceof IllegalArgumentException ? e.getMessage() : e.toString();
            throw new ContentException("The game in " + jar + " cannot be loaded. " + cause, e);
        }
    }
}
